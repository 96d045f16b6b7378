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

TEST(Date, AnAmbiguousOneIsNeverGuessed) {
    EXPECT_EQ(readings("03/04/2019"), "2019-04-03 2019-03-04");
    EXPECT_EQ(readings("04/04/2019"), "2019-04-04");
    EXPECT_EQ(readings("2019/03/04"), "2019-03-04");
    EXPECT_EQ(readings("3 April 2019"), "2019-04-03");
    EXPECT_THAT(errorOf([] { parseFixedDate("03/04/2019"); }), HasSubstr("ambiguous"));
}

TEST(Date, ADayThatDoesNotExistIsRefused) {
    for (const char* text :
         {"30 February 2019", "2019-02-29", "13/13/2019", "2019-27-03", "0/1/19"}) {
        EXPECT_TRUE(looksLikeDate(text)) << text;
        EXPECT_THAT(errorOf([&] { readings(text); }), HasSubstr("no such date")) << text;
    }
}

TEST(Date, APartOfADateIsNotOne) {
    for (const char* text : {"", "27 March", "March 2019", "2019", "1 2 3", "May June 2019",
                             "27 Smarch 2019", "2019-03-27-1", "99999999999-1-1"}) {
        EXPECT_FALSE(looksLikeDate(text)) << text;
        EXPECT_THAT(errorOf([&] { readings(text); }), HasSubstr("not a whole date")) << text;
    }
}

}  // namespace
}  // namespace connect4::test
