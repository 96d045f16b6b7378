#include "text/date.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;

constexpr Date today = std::chrono::year(2020) / 3 / 1;

std::string readings(std::string_view text) {
    std::string all;
    for (const Date date : possibleDates(text, today)) {
        all += (all.empty() ? "" : " ") + isoDate(date);
    }
    return all;
}

TEST(Date, IsReadAsPeopleWriteIt) {
    for (const char* text :
         {"2019-03-27", "2019/3/27", "27/03/2019", "3/27/19", "27.3.2019", "27. 3. 2019",
          "27 March 2019", "March 27th, 2019", "27th of MARCH 2019", "27-Mar-19", "Mar. 27 2019",
          " 27\u00a0march\u00a02019 ", "２０１９/３/２７"}) {
        EXPECT_EQ(readings(text), "2019-03-27") << text;
        EXPECT_EQ(isoDate(parseFixedDate(text)), "2019-03-27") << text;
    }
    EXPECT_EQ(readings("31/12/99"), "1999-12-31");
    EXPECT_EQ(dateInWords(today), "1 March 2020");
}

TEST(Date, TodayAndYesterdayAreOnlyForLookingUp) {
    EXPECT_EQ(readings("Today"), "2020-03-01");
    EXPECT_EQ(readings("yesterday"), "2020-02-29");
    EXPECT_THROW(parseFixedDate("today"), std::invalid_argument);
}

TEST(Date, AWeekdayOrADateWithNoYearIsTheLatestSuchDay) {
    // Today is Sunday 1 March 2020.
    for (const auto& [text, expected] : {std::pair{"28 Dec", "2019-12-28"},
                                         {"December 28th", "2019-12-28"},
                                         {"on the 28th of Dec.", "2019-12-28"},
                                         {"28/12", "2019-12-28"},
                                         {"12/28", "2019-12-28"},
                                         {"\u200e28.\u200e12.", "2019-12-28"},
                                         {"Sat, 28 Dec", "2019-12-28"},
                                         {"Saturday 28 December 2019", "2019-12-28"},
                                         {"1 March", "2020-03-01"},
                                         {"2 March", "2019-03-02"},
                                         {"2/3", "2019-03-02 2020-02-03"},
                                         {"Wednesday 4/3/2020", "2020-03-04"},
                                         {"29 Feb", "2020-02-29"},
                                         {"MONDAY", "2020-02-24"},
                                         {"on thurs", "2020-02-27"},
                                         {"sun", "2020-03-01"},
                                         {"last Sunday", "2020-02-23"},
                                         {"last Saturday", "2020-02-29"}}) {
        EXPECT_EQ(readings(text), expected) << text;
        EXPECT_THROW(parseFixedDate(text), std::invalid_argument) << text;
    }
    EXPECT_EQ(isoDate(possibleDates("29 Feb", std::chrono::year(2024) / 2 / 28).at(0)),
              "2020-02-29");
}

TEST(Date, AnAmbiguousOneIsNeverGuessed) {
    EXPECT_EQ(readings("03/04/2019"), "2019-04-03 2019-03-04");
    EXPECT_EQ(readings("04/04/2019"), "2019-04-04");
    EXPECT_EQ(readings("2019/03/04"), "2019-03-04");
    EXPECT_EQ(readings("3 April 2019"), "2019-04-03");
    EXPECT_THAT(errorOf([] { parseFixedDate("03/04/2019"); }), HasSubstr("ambiguous"));
}

TEST(Date, ADayThatDoesNotExistIsRefused) {
    for (const char* text : {"30 February 2019", "2019-02-29", "13/13/2019", "2019-27-03", "0/1/19",
                             "30 Feb", "31/4", "Monday 28 Dec"}) {
        EXPECT_TRUE(looksLikeDate(text)) << text;
        EXPECT_THAT(errorOf([&] { readings(text); }), HasSubstr("no such date")) << text;
    }
}

TEST(Date, APartOfADateIsNotOne) {
    for (const char* text :
         {"", "27", "March", "mo", "last", "May June", "March 2019", "2019", "1 2 3",
          "May June 2019", "27 Smarch 2019", "2019-03-27-1", "99999999999-1-1"}) {
        EXPECT_FALSE(looksLikeDate(text)) << text;
        EXPECT_THAT(errorOf([&] { readings(text); }), HasSubstr("not a date")) << text;
    }
}

}  // namespace
}  // namespace connect4::test
