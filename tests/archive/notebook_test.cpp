#include "archive/notebook.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "support/archive_fixture.hpp"
#include "support/errors.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;

struct Noting : ArchiveFixture {
    Notebook notebook{archive, Notebook::Access::ReadWrite};
    std::filesystem::path file = folder / "games.progress.txt";
    std::string notesSample = testData("progress-v1.txt");

    Notes notesIn(std::string_view content) const {
        writeFile(file, content);
        return notebook.read();
    }
};

TEST_F(Noting, TheSampleOfVersion1IsReadWholeAndWrittenTheSame) {
    const Notes notes = notesIn(notesSample);
    EXPECT_EQ(notes.settings,
              (Settings{{"Ann Lee", "José"}, autoLevel, true, Size(8, 7), true, true, false}));
    EXPECT_EQ(notes.learner("ANN  lee").strength, (Rating{-120, 295}));
    EXPECT_EQ(notes.learner("Ann Lee").drills.at(0).game.moveString(), "4343137");
    EXPECT_EQ(notes.learner("").strength, (Rating{464, 450}));
    EXPECT_EQ(formatNotes(notes), notesSample);
}

TEST_F(Noting, WhatAnEditorDoesMakesNoDifference) {
    const Notes clean = notesIn(notesSample);
    std::string utf16 = "\xFF\xFE";
    for (const char c : replaceAll(notesSample, "é", "\xE9")) {
        utf16 += {c, '\0'};
    }
    for (const std::string& variant :
         {replaceAll(notesSample, "\n", "\r\n"),
          "\xEF\xBB\xBF" + replaceAll(notesSample, "\n", " \n\n\t"),
          replaceAll(notesSample, "é", "\xE9"),
          replaceAll(notesSample, "level: auto", "Level :AUTO"), utf16}) {
        EXPECT_EQ(notesIn(variant), clean);
    }
}

TEST_F(Noting, DamageIsNamedAndTheFileIsLeftAlone) {
    for (const auto& [from, to, reason] :
         {std::tuple{"v1", "v2", ":1: the file needs a newer connect4"},
          {"connect4 progress", "milk", ":1: the file does not start"},
          {"-120 295", "-120", ":14: the line is cut short"},
          {"3 5", "5 3", ":17: '3' is not a number that fits"},
          {"4343137", "4444444", ":19: move 7"},
          {"player:\n", "player: ann lee\n", ":22: that player is given twice"}}) {
        const std::string damaged = replaceAll(notesSample, from, to);
        writeFile(file, damaged);
        EXPECT_THAT(errorOf([&] { notebook.change([](Notes& notes) { notes.lessons.clear(); }); }),
                    HasSubstr(reason));
        EXPECT_EQ(readFile(file), damaged);
    }
}

TEST_F(Noting, ManyWritersLoseNothingAndAReaderWritesNothing) {
    Notebook(archive, Notebook::Access::ReadOnly).change([](Notes& notes) {
        notes.activate("Ann");
    });
    EXPECT_FALSE(std::filesystem::exists(file));
    std::vector<std::jthread> writers;
    for (const char* name : {"A", "B", "C", "D", "E", "F"}) {
        writers.emplace_back(
            [&, name] { notebook.change([&](Notes& notes) { notes.activate(name); }); });
    }
    writers.clear();
    EXPECT_EQ(notebook.read().learners.size(), 6U);
}

TEST_F(Noting, AGameAtTheLevelThatFitsKeepsItInAVersion1Record) {
    const std::string text = testData("saved-game-auto-level.txt");
    const SavedGame saved = gamesIn(text).at(0);
    EXPECT_EQ(saved.players.first.fitted, FineLevel{24});
    EXPECT_EQ(formatRecord(saved), text);
}

TEST_F(Noting, OnlyTheEndOfAVeryLongFileIsRecent) {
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
