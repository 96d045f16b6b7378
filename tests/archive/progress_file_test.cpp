#include "archive/progress_file.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "support/archive_fixture.hpp"
#include "support/errors.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;

struct KeepingProgress : ArchiveFixture {
    ProgressFile progressFile{archive, ProgressFile::Access::ReadWrite};
    std::filesystem::path file = folder / "games.progress.txt";
    std::string progressSample = testData("progress-v1.txt");

    Progress progressIn(std::string_view content) const {
        writeFile(file, content);
        return progressFile.read();
    }
};

TEST_F(KeepingProgress, TheSampleOfVersion1IsReadWholeAndWrittenTheSame) {
    const Progress progress = progressIn(progressSample);
    EXPECT_EQ(progress.settings, (Settings{.names = {"Ann Lee", "José"},
                                           .level = autoLevel,
                                           .computerStarts = true,
                                           .size = Size(8, 7),
                                           .savesEveryGame = true,
                                           .warns = true,
                                           .animates = false}));
    EXPECT_EQ(progress.learner("ANN  lee").strength, (Rating{-120, 295}));
    EXPECT_EQ(progress.learner("Ann Lee").drills.at(0).game.moveString(), "4343137");
    EXPECT_EQ(progress.learner("").strength, (Rating{464, 450}));
    EXPECT_EQ(formatProgress(progress), progressSample);
}

TEST_F(KeepingProgress, TheOpeningTrainersFieldsAreReadAndWrittenBack) {
    const std::string text = testData("progress-opening.txt");
    const Progress progress = progressIn(text);
    EXPECT_EQ(progress.learner("Ann").opening,
              (OpeningRecord{7, 1, {Game::fromMoves("4"), Game::fromMoves("436")}}));
    EXPECT_TRUE(progress.learner("Ann").drills.at(0).isDeep);
    EXPECT_EQ(formatProgress(progress), text);
    EXPECT_THROW(progressIn(text + "opening-move: 44\n"), std::runtime_error);
}

TEST_F(KeepingProgress, WhatAnEditorDoesMakesNoDifference) {
    const Progress clean = progressIn(progressSample);
    std::string utf16 = "\xFF\xFE";
    for (const char c : replaceAll(progressSample, "é", "\xE9")) {
        utf16 += {c, '\0'};
    }
    for (const std::string& variant :
         {replaceAll(progressSample, "\n", "\r\n"),
          "\xEF\xBB\xBF" + replaceAll(progressSample, "\n", " \n\n\t"),
          replaceAll(progressSample, "level: auto", "Level :AUTO"), utf16}) {
        EXPECT_EQ(progressIn(variant), clean);
    }
}

TEST_F(KeepingProgress, ANameThatWasStoredWithADirectionMarkIsTheSamePerson) {
    EXPECT_EQ(progressIn(replaceAll(progressSample, "Ann Lee", "Ann Lee\u200f")),
              parseProgress(progressSample));
}

TEST_F(KeepingProgress, ThePagesSwitchesAreWrittenOnlyWhenTheyAreOff) {
    EXPECT_THAT(formatProgress({}), testing::Not(testing::ContainsRegex("page-save|sound")));
    const Progress progress = progressIn("connect4 progress v1\npage-save: no\nsound: no\n");
    EXPECT_EQ(
        progress.settings,
        (Settings{.names = {}, .size = {}, .savesEveryPageGame = false, .playsSounds = false}));
    EXPECT_EQ(parseProgress(formatProgress(progress)), progress);
}

TEST(Progress, TheOwnerIsTheNameInTheSettingsOrNoNameOrWhoeverWasActiveLast) {
    Progress progress;
    EXPECT_EQ(progress.owner(), "");
    progress.activate("Bo");
    progress.activate("Cy");
    EXPECT_EQ(progress.owner(), "Cy");
    progress.activate("");
    progress.activate("Bo");
    EXPECT_EQ(progress.owner(), "");
    progress.settings.names.front() = "Ann";
    EXPECT_EQ(progress.owner(), "Ann");
}

TEST(Progress, WhatWasDoneWithNoNamePassesOnlyToTheNameInTheSettings) {
    Progress progress;
    const Rating earned{400, 100};
    progress.activate("").strength = earned;
    progress.settings.names.front() = "Ann";
    EXPECT_TRUE(progress.inheritsFromUnnamed("ANN"));
    EXPECT_FALSE(progress.inheritsFromUnnamed("Bo"));
    EXPECT_EQ(progress.activate("Bo").strength, std::nullopt);
    EXPECT_EQ(progress.learner("Ann").strength, earned);

    EXPECT_EQ(progress.activate("Ann").strength, earned);
    EXPECT_EQ(progress.learner("").strength, std::nullopt);
    EXPECT_TRUE(progress.inheritsFromUnnamed("Ann")) << "The games with no name stay hers.";
}

TEST(Progress, SomeoneWithProgressOfTheirOwnInheritsNothing) {
    Progress progress;
    progress.activate("Ann");
    progress.activate("").strength = Rating{400, 100};
    progress.settings.names.front() = "Ann";
    EXPECT_FALSE(progress.inheritsFromUnnamed("Ann"));
    EXPECT_EQ(progress.activate("Ann").strength, std::nullopt);
    EXPECT_EQ(progress.learner("").strength, (Rating{400, 100}));
}

TEST_F(KeepingProgress, DamageIsNamedAndTheFileIsLeftAlone) {
    for (const auto& [from, to, reason] :
         {std::tuple{"v1", "v2", ":1: the file needs a newer connect4"},
          {"connect4 progress", "milk", ":1: the file does not start"},
          {"-120 295", "-120", ":14: the line is cut short"},
          {"3 5", "5 3", ":17: '3' is not a number that fits"},
          {"4343137", "4444444", ":19: move 7"},
          {"player:\n", "player Bo\n", ":22: 'player' needs a colon"},
          {"warn: yes", "Warn=yes", ":8: 'warn' needs a colon"},
          {"player:\n", "playr: Bo\n", ":23: game-rating is given twice"},
          {"warn: yes", "save: no", ":8: save is given twice"},
          {"2026-12-24", "2026-12-26", ":16: puzzle-rating 2026-12-26 is given twice"},
          {"two-threats 4", "defend 4", ":18: theme defend is given twice"},
          {"3 5", "3 5 7", ":17: '7' is more than the field holds"},
          {"player:\n", "player: ann lee\n", ":22: that player is given twice"}}) {
        const std::string damaged = replaceAll(progressSample, from, to);
        writeFile(file, damaged);
        EXPECT_THAT(errorOf([&] {
                        progressFile.change([](Progress& progress) { progress.lessons.clear(); });
                    }),
                    HasSubstr(reason));
        EXPECT_EQ(readFile(file), damaged);
    }
}

TEST_F(KeepingProgress, ACommentAfterAValueIsKept) {
    const Progress progress = progressIn(
        replaceAll(replaceAll(progressSample, "3 5", "3 5 # so far"), "auto", "auto #for now"));
    EXPECT_EQ(progress.learner("Ann Lee").themes.at("defend"), (ThemeScore{3, 5}));
    EXPECT_THAT(formatProgress(progress),
                testing::AllOf(HasSubstr("\n# so far\n"), HasSubstr("\n#for now\n")));
    EXPECT_EQ(progressIn(replaceAll(progressSample, "José", "Player #2")).settings.names[1],
              "Player #2");
}

TEST_F(KeepingProgress, ManyWritersLoseNothingAndAReaderWritesNothing) {
    ProgressFile(archive, ProgressFile::Access::ReadOnly).change([](Progress& progress) {
        progress.activate("Ann");
    });
    EXPECT_FALSE(std::filesystem::exists(file));
    std::vector<std::jthread> writers;
    for (const char* name : {"A", "B", "C", "D", "E", "F"}) {
        writers.emplace_back([&, name] {
            progressFile.change([&](Progress& progress) { progress.activate(name); });
        });
    }
    writers.clear();
    EXPECT_EQ(progressFile.read().learners.size(), 6U);
}

TEST_F(KeepingProgress, AGameAtTheLevelThatFitsKeepsItInAVersion1Record) {
    const std::string text = testData("saved-game-auto-level.txt");
    const SavedGame saved = gamesIn(text).at(0);
    EXPECT_EQ(saved.players.first.fitted, FineLevel{24});
    EXPECT_EQ(formatRecord(saved), text);
}

TEST_F(KeepingProgress, OnlyTheEndOfAVeryLongFileIsRecent) {
    const std::string padded =
        formatRecord(savedGame("Old", "Bo")) +
        replaceAll(std::string(1000, '.'), ".", "# " + std::string(200, 'x') + '\n');
    writeFile(path, replaceAll(std::string(100, '.'), ".", padded) +
                        formatRecord(savedGame("New", "Bo")));
    std::vector<std::string> names;
    archive.forEachRecent(
        [&](const SavedGame& saved) { names.push_back(saved.players.first.name); });
    EXPECT_LT(names.size(), 90U);
    EXPECT_EQ(names.back(), "New");
}

}  // namespace
}  // namespace connect4::test
