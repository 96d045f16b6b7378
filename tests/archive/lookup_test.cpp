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

    std::vector<int> found(std::string_view words) const {
        std::vector<int> numbers;
        for (const NumberedGame& entry : lookUp(archive, Query::parse(words, march27)).matches) {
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

TEST(Query, TheDateIsTheLongestTailThatLeavesAName) {
    for (const std::string name : {"Ann Lee", "Player 2", "April May", "today", "R 2 2", "Ann -"}) {
        for (const char* date : {" 27 March 2019", " March 27th, 2019", " 2019-03-27", " today"}) {
            EXPECT_THAT(Query::parse(name + date, march27), FieldsAre(name, ElementsAre(march27)));
        }
        EXPECT_THAT(Query::parse(name, march27), FieldsAre(name, IsEmpty()));
    }
    EXPECT_THROW(Query::parse("Ann 30 February 2019", march27), std::invalid_argument);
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
