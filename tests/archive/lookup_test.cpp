#include "archive/lookup.hpp"

#include <gmock/gmock.h>

#include "archive/statistics.hpp"
#include "players/name.hpp"
#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;

struct LookingUp : ArchiveFixture {
    LookingUp() { writeFile(path, sample); }

    /// Today is Wednesday 27 March 2019.
    Query parse(std::string_view words) const { return Query::parse(words, march27, archive); }

    std::vector<int> searched(std::string_view typed) const {
        std::deque<NumberedGame> all;
        archive.forEach([&](const NumberedGame& entry) { all.push_back(entry); });
        std::vector<int> numbers;
        for (const NumberedGame* const entry : searchAsTyped(all, typed, march27).games) {
            numbers.push_back(entry->number);
        }
        return numbers;
    }

    std::vector<int> found(std::string_view words) const {
        std::vector<int> numbers;
        for (const NumberedGame& entry : lookUp(archive, parse(words)).matches) {
            numbers.push_back(entry.number);
        }
        return numbers;
    }
};

TEST(NameMatcher, IgnoresCaseSpacingFormAndLatinAccents) {
    for (const auto& [typed, name] : {std::pair{"jose", "José"},
                                      {"JOSE\u0301", "José"},
                                      {" ann  lee", "Ann Lee"},
                                      {"annlee", "Ann Lee"},
                                      {"lukasz", "Łukasz"},
                                      {"soren", "Søren"},
                                      {"strasse", "Straße"},
                                      {"ISIK", "Işık"},
                                      {"νικος", "Νίκος"},
                                      {"ａｎｎ", "Ann"},
                                      {"o’brien", "O'Brien"}}) {
        EXPECT_TRUE(NameMatcher(typed).matches(name)) << name;
    }
}

TEST(NameMatcher, KeepsDifferentNamesApart) {
    for (const auto& [typed, name] :
         {std::pair{"राम", "रमा"}, {"कुल", "कल"}, {"はな", "ばな"}, {"Ann", "Anna"}}) {
        EXPECT_FALSE(NameMatcher(typed).matches(name)) << name;
    }
}

TEST_F(LookingUp, AnyNameCanBeFollowedByAnyDateOrByNone) {
    for (const std::string name :
         {"Ann Lee", "Player 2", "April May", "today", "R 2 2", "Ann -", "May", "April", "Monday",
          "Sun", "Wed", "Li Sun", "May 5", "On"}) {
        writeFile(path, formatRecord(savedGame(name, "Bo")));
        for (const char* date :
             {" 27 March 2019", " March 27th, 2019", " 2019-03-27", " today", " 27 Mar",
              " March 27", ", 27/3", " on Wednesday", " wed 27 March"}) {
            EXPECT_THAT(parse(name + date), FieldsAre(name, ElementsAre(march27), true))
                << name << date;
        }
        EXPECT_THAT(parse(name), FieldsAre(name, IsEmpty(), true));
    }
}

TEST_F(LookingUp, WordsThatNameNobodyAreADateIfTheyCanBe) {
    EXPECT_THAT(parse("Zed 27 March"), FieldsAre("Zed", ElementsAre(march27), true));
    EXPECT_THAT(parse("wednesday"), FieldsAre("", ElementsAre(march27), true));
    EXPECT_THAT(found("today"), ElementsAre(1, 2));
    EXPECT_THAT(found("27 March 2019"), ElementsAre(1, 2));
    for (const char* words :
         {"Ann Lee 30 February 2019", "Ann Lee 30 Feb", "Ann Lee Mon 27 March"}) {
        EXPECT_THROW(parse(words), std::invalid_argument) << words;
    }
}

TEST_F(LookingUp, APersonComesBeforeADayOfTheSameName) {
    const Date sunday = std::chrono::year(2019) / 3 / 24;
    writeFile(path, formatRecord(savedGame("Li", "Bo", "4734536", sunday)) +
                        formatRecord(savedGame("Li Sun", "Sun")));
    EXPECT_THAT(found("Li Sun"), ElementsAre(2));
    EXPECT_THAT(found("Li sunday"), ElementsAre(1));
    EXPECT_THAT(found("on sun"), ElementsAre(1));
    EXPECT_THAT(parse("sun"), FieldsAre("sun", IsEmpty(), true));
    EXPECT_THAT(searched("sun"), ElementsAre(2));
    EXPECT_THAT(searched("sunday"), ElementsAre(1));
}

TEST_F(LookingUp, ASearchFindsPartOfANameButNoShorterName) {
    writeFile(path, formatRecord(savedGame("", "")) + formatRecord(savedGame("Barb", "Al")) +
                        formatRecord(savedGame("Al", "Barbara")));
    EXPECT_THAT(searched(""), ElementsAre(1, 2, 3));
    EXPECT_THAT(searched("bar"), ElementsAre(2, 3));
    EXPECT_THAT(searched("Barbara"), ElementsAre(3));
    EXPECT_THAT(searched("barbara 27 mar"), ElementsAre(3));
    EXPECT_THAT(searched("Barbara monday"), IsEmpty());
    EXPECT_THAT(searched("Yusuf"), IsEmpty());
    EXPECT_THAT(lookUp(archive, parse("Bea")).otherNames, IsEmpty());
}

TEST_F(LookingUp, ASearchTakesPartOfADate) {
    EXPECT_THAT(searched("2019"), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(searched("2019-04"), ElementsAre(3, 4));
    EXPECT_THAT(searched("Apr"), ElementsAre(3, 4));
    EXPECT_THAT(searched("jose march"), ElementsAre(1));
    EXPECT_THAT(searched("2018"), IsEmpty());
    for (const char* const typed : {"27/3/", "3/27/201", "27.03.2", "March 2"}) {
        EXPECT_THAT(searched(typed), ElementsAre(1, 2)) << typed;
    }
}

TEST_F(LookingUp, AListTakesTwoNamesIfNobodyHasBothAsTheirName) {
    writeFile(path, formatRecord(savedGame("Ann", "Bo")) + formatRecord(savedGame("Ann", "Lee")) +
                        formatRecord(savedGame("Ann Lee", "Bo")));
    const auto listed = [&](const Query& query) {
        std::vector<int> numbers;
        forEachGameOf(archive, query,
                      [&](const NumberedGame& entry) { numbers.push_back(entry.number); });
        return numbers;
    };
    EXPECT_THAT(listed(parse("bo and ann")), ElementsAre(1));
    EXPECT_THAT(listed({"bo and ann", {}}), IsEmpty());
    EXPECT_THAT(listed(parse("ann lee")), ElementsAre(3));
}

TEST(SearchAsTyped, PutsTheVeryNameFirstAndCanAskForTheWinner) {
    const std::deque<NumberedGame> all{
        {1, savedGame("Anna", "Bo")}, {2, savedGame("Bo", "Ann")}, {3, savedGame("Ann", "Cy")}};
    const FoundGames found = searchAsTyped(all, "ann", march27);
    EXPECT_THAT(found.games, ElementsAre(&all[1], &all[2], &all[0]));
    EXPECT_EQ(found.exactCount, 2U);
    EXPECT_THAT(searchAsTyped(all, "ann", march27, true).games, ElementsAre(&all[2], &all[0]));
    EXPECT_EQ(searchAsTyped(all, "", march27).exactCount, 3U);
}

TEST_F(LookingUp, ANameThatWasStoredWithDirectionMarksIsFoundAndShownWithout) {
    writeFile(path, formatRecord(savedGame("\u200fדנה\u200e", "Ali\u061c")));
    EXPECT_EQ(games().at(0).players, (Players{{"B", "דנה"}, {"Y", "Ali"}}));
    EXPECT_THAT(found("דנה"), ElementsAre(1));
    EXPECT_THAT(found("\u2068דנה\u2069 \u200f27/3"), ElementsAre(1));
}

TEST_F(LookingUp, TheKeyIsTheWinnerOrElseTheFirstPlayer) {
    EXPECT_THAT(found("ann lee 27/3/19"), ElementsAre(1, 2));
    EXPECT_THAT(found("jose"), ElementsAre(3, 4));
    EXPECT_THAT(found("jose 5 April 2019"), ElementsAre(4));
    EXPECT_THAT(found("李明"), IsEmpty());
}

TEST_F(LookingUp, AnAmbiguousDateTriesBothReadings) {
    archive.save(savedGame("José", "Bo", "4", std::chrono::year(2019) / 3 / 4));
    EXPECT_THAT(found("José 03/04/2019"), ElementsAre(3, 5));
}

TEST_F(LookingUp, AnExactMatchComesFirst) {
    archive.save(savedGame("Jose", "Bo"));
    archive.save(savedGame("JOSE", "Bo"));
    EXPECT_THAT(found("José"), ElementsAre(3, 4));
    EXPECT_THAT(found("Jose"), ElementsAre(5));
    EXPECT_THAT(found("jose"), ElementsAre(5, 6));
}

TEST_F(LookingUp, StatisticsCountFinishedGamesByPerson) {
    archive.save(savedGame("josé", "ANN LEE"));
    const Statistics all = gatherStatistics(archive, "");
    ASSERT_EQ(all.players.size(), 4U);
    EXPECT_THAT(all.players[0], FieldsAre("José", "", 0, 2, 0, 0, 1));
    EXPECT_THAT(all.players[1], FieldsAre("Ann Lee", "", 0, 1, 0, 1, 1));
    ASSERT_EQ(all.headToHead.size(), 3U);
    EXPECT_THAT(all.headToHead[0], FieldsAre("Ann Lee", "José", 0, 1, 0, 0, 1));
    EXPECT_THAT(all.levels, IsEmpty());
    EXPECT_THAT(gatherStatistics(archive, "李明").headToHead,
                ElementsAre(FieldsAre("李明", "Ann Lee", 0, 0, 0, 1, 0)));
}

TEST_F(LookingUp, StatisticsKeepApartSymbolsThatDifferOnlyInCase) {
    SavedGame saved = savedGame("", "");
    saved.players.setSymbols("xX");
    archive.save(saved);
    EXPECT_THAT(gatherStatistics(archive, "x").headToHead,
                ElementsAre(FieldsAre("x", "X", 0, 1, 0, 0, 0)));
}

TEST_F(LookingUp, StatisticsKeepLevelsAndAssistedWinsApart) {
    SavedGame saved = savedGame("Bo", "Computer");
    archive.save(saved);
    saved.players.second.level = 6;
    archive.save(saved);
    saved.assisted = true;
    archive.save(saved);
    archive.save(saved);
    const Statistics bo = gatherStatistics(archive, "bo");
    EXPECT_THAT(bo.players, ElementsAre(FieldsAre("Bo", "", 0, 4, 0, 0, 0)));
    EXPECT_THAT(bo.headToHead, ElementsAre(FieldsAre("Bo", "Computer", 0, 1, 0, 0, 0)));
    EXPECT_THAT(bo.levels, ElementsAre(FieldsAre("Bo", "", 6, 1, 2, 0, 0)));
}

}  // namespace
}  // namespace connect4::test
