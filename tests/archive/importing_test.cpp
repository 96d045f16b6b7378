#include "archive/importing.hpp"

#include <gmock/gmock.h>

#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

struct Importing : ArchiveFixture {
    ProgressFile progress{archive, ProgressFile::Access::ReadWrite};
};

TEST_F(Importing, EveryReleasedFormatComesInWholeAndOnce) {
    for (const char* name : {"saved-games-v1.txt", "saved-games-v2.txt"}) {
        const std::vector<SavedGame> theirs = gamesIn(testData(name));
        writeFile(path, "");
        EXPECT_EQ(importFile(progress, testData(name)).added, std::ssize(theirs));
        EXPECT_EQ(importFile(progress, testData(name)).knownAlready, std::ssize(theirs));
        EXPECT_EQ(games(), theirs);
    }
    for (int time = 0; time < 2; ++time) {
        EXPECT_TRUE(importFile(progress, testData("progress-v1.txt")).isProgress);
        EXPECT_EQ(progress.read(), parseProgress(testData("progress-v1.txt")));
    }
}

TEST_F(Importing, TwoEqualGamesStayTwoAndDamageIsCounted) {
    const std::string record = formatRecord(savedGame("Ann", "Bo"));
    writeFile(path, record);
    const Imported imported =
        importFile(progress, record + "connect4 game v1\nmoves: 0\nend\n" + record);
    EXPECT_EQ(std::tuple(imported.added, imported.knownAlready, imported.damaged),
              std::tuple(1, 1, 1));
    EXPECT_EQ(games().size(), 2U);
}

TEST_F(Importing, ProgressFromTwoPlacesIsJoinedAndNotSummed) {
    writeFile(progress.path(),
              "connect4 progress v1\nname: Cy\nlessons: stack\n\nplayer: ann lee\n"
              "puzzle-rating: 2026-12-25 1100 150\ntheme: defend 5 9\ntheme: two-threats 1 1\n");
    importFile(progress, testData("progress-v1.txt"));
    const Progress joined = progress.read();
    const Learner ann = joined.learner("Ann Lee");
    EXPECT_EQ(joined.settings.names.front(), "Cy");
    EXPECT_THAT(joined.lessons, testing::ElementsAre("block", "four", "stack"));
    EXPECT_EQ(ann.puzzleRatings.at(1).rating.value, 1100);
    EXPECT_EQ(ann.puzzleRatings.at(2).rating.value, 1160);
    EXPECT_EQ(ann.themes.at("defend"), (ThemeScore{5, 9}));
    EXPECT_EQ(ann.themes.at("two-threats"), (ThemeScore{4, 4}));
    EXPECT_EQ(ann.drills.size(), 1U);
}

TEST_F(Importing, TheUsualPlayerStaysTheSame) {
    writeFile(progress.path(), "connect4 progress v1\n\nplayer: Cy\ntheme: defend 1 1\n");
    importFile(progress, testData("progress-v1.txt"));
    EXPECT_EQ(progress.read().learners.front().name, "Cy");
}

TEST_F(Importing, AnyOtherFileChangesNothing) {
    for (const char* text : {"", "a shopping list\n", "connect4 progress v1\nsize: huge\n"}) {
        EXPECT_THROW(importFile(progress, text), std::runtime_error) << text;
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace connect4::test
