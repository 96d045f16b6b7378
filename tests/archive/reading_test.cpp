#include <gmock/gmock.h>

#include <random>

#include "storage/storage.hpp"
#include "support/archive_fixture.hpp"
#include "support/errors.hpp"
#include "support/naive_board.hpp"
#include "text/unicode.hpp"

namespace connect4::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Reading = ArchiveFixture;

const std::string bom(byteOrderMark);

TEST_F(Reading, FormatVersion1OpensWhole) {
    const std::vector<SavedGame> all = gamesIn(sample);
    ASSERT_EQ(all.size(), 4U);
    EXPECT_THAT(reports, IsEmpty());
    SavedGame first = savedGame("Ann Lee", "José");
    first.time = "14:03";
    EXPECT_EQ(all[0], first);
    EXPECT_EQ(all[1].game.outcome(), Outcome::Draw);
    EXPECT_EQ(all[1].players.second.name, "李明");
    EXPECT_EQ(all[2].players.symbols(), "XO");
    EXPECT_EQ(all[2].keyName(), "José");
    EXPECT_EQ(all[3].players.second.level, 6);
    EXPECT_EQ(all[3].game, Game::fromMoves("4458", Size(8, 7)));
}

TEST_F(Reading, AFileThatWentThroughAnEditorReadsTheSame) {
    const std::vector<SavedGame> clean = gamesIn(sample);
    for (const std::string& variant : {
             replaceAll(sample, "\n", "\r\n"),
             replaceAll(sample, "\n", "\r"),
             bom + sample,
             sample.substr(0, sample.size() - 1),
             "\t" + replaceAll(sample, "\n", "  \n\n    "),
             "Club night: the games\n=====\n# 2019\n" + sample,
             replaceAll(replaceAll(sample, "moves: ", "MOVES :"), "end\n", "End\n"),
             replaceAll(sample, "connect4 game v1", "Connect4  Game V1"),
             replaceAll(sample, "date: 2019-03-27\ntime: 14:03\n", "time: 14:03\ndate: 3/27/19\n"),
             replaceAll(replaceAll(sample, "4734536", "4 7 3 4 5 3 6"), "draw", "Tie"),
             replaceAll(sample, "José", "Jose\u0301"),
             replaceAll(sample, "game v1", "game\u00a0v1"),
         }) {
        EXPECT_EQ(gamesIn(variant), clean) << variant;
        EXPECT_THAT(reports, IsEmpty());
    }
}

TEST_F(Reading, TwoFilesJoinedWithCatAreOne) {
    const std::string unended = sample.substr(0, sample.size() - 1);
    for (const std::string& first : {sample, unended, sample + "# the end"}) {
        for (const std::string& start :
             {std::string(), bom, std::string("# more\n"), std::string("More games: 2019\n"),
              std::string("My games\nfrom 2019\n"), bom + "Title\nLine 2\n"}) {
            std::string joined = first;
            joined.append(start).append(sample);
            EXPECT_EQ(gamesIn(joined).size(), 8U) << joined;
            EXPECT_THAT(reports, IsEmpty());
        }
    }
}

TEST_F(Reading, AFileJoinedToATornOneLosesNoGame) {
    for (std::size_t cut = 0; cut < sample.find("end\n"); ++cut) {
        EXPECT_EQ(gamesIn(sample.substr(0, cut) + sample).size(), 4U) << cut;
    }
}

TEST_F(Reading, TheSampleOfVersion2HasItsConcessionsAndIsWrittenTheSame) {
    const std::string text = testData("saved-games-v2.txt");
    const std::vector<SavedGame> all = gamesIn(text);
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(all[0].result(), Result::resignationOf(Side::Second));
    EXPECT_EQ(all[1].result(), Result::forfeitOf(Side::First));
    EXPECT_EQ(formatRecord(all[0]) + '\n' + formatRecord(all[1]), text);
}

TEST_F(Reading, TheSampleWithOpeningsHasThemAndIsWrittenTheSame) {
    const std::string text = testData("saved-games-opening.txt");
    const std::vector<SavedGame> all = gamesIn(text);
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(all[0].opening, 4);
    EXPECT_EQ(all[1].forfeitReason, "played column 1, which is full");
    EXPECT_EQ(formatRecord(all[0]) + '\n' + formatRecord(all[1]), text);
}

TEST_F(Reading, AnOpeningThatIsNoCountOfTheMovesDamagesNothing) {
    const auto withOpening = [&](std::string_view value) {
        return gamesIn(replaceAll(testData("saved-games-opening.txt"), "opening: 4",
                                  "opening: " + std::string(value)))
            .at(0);
    };
    for (const std::string note : {"44", "the centre", "4734"}) {
        EXPECT_EQ(withOpening(note).opening, 0);
        EXPECT_EQ(withOpening(note).otherLines, "opening: " + note + '\n');
    }
}

TEST_F(Reading, DamageIsReportedWithFileLineAndReason) {
    const std::vector<std::array<const char*, 3>> cases{
        {"result: first\nend\n", "result: first\n", ":1: the record is cut short"},
        {"4734536", "4444444", ":7: move 7: column 4 is full; game skipped"},
        {"result: first", "result: second",
         ":8: the result is 'second', but the moves give 'first'"},
        {"size: 7x6", "first: Bo", ":6: 'first' is given twice"},
        {"v1\ndate: 2019-03-27\ntime", "v3\ndate: 2019-03-27\ntime", ":1: the record is version 3"},
        {"2019-03-27\ntime", "03/04/2019\ntime", ":2: the date '03/04/2019' is ambiguous"},
        {"2019-03-27\ntime", "2019-02-30\ntime", ":2: there is no such date"},
        {"moves: 4734536\n", "", ":1: 'moves' is missing"},
        {"4734536", "4734\n536", ":8: the line is not of the form"},
        {"José\nsize", "\x1b[2J\nsize", ":5: a name can't hold control characters"},
        {"size: 7x6", "size: 70x6", ":6: a size is"},
        {"size: 7x6", "symbols: XX", ":6: the two symbols must differ"},
        {"size: 7x6", "first-level: 11", ":6: a level is"},
        {"size: 7x6", "assisted: maybe", ":6: 'assisted' must be"},
        {"connect4 game v1\ndate: 2019-03-27\ntime", "time", ":5: these moves have no"},
    };
    for (const auto& [from, to, reason] : cases) {
        EXPECT_EQ(gamesIn(replaceAll(sample, from, to)).size(), 3U) << reason;
        EXPECT_THAT(reports, ElementsAre(HasSubstr(path.string() + reason)));
    }
}

TEST_F(Reading, ADamagedRecordKeepsItsNumber) {
    writeFile(path, replaceAll(sample, "4734536", "9"));
    EXPECT_EQ(archive.at(2).saved.players.second.name, "李明");
    EXPECT_THAT(errorOf([&] { archive.at(1); }), HasSubstr("game 1 is damaged"));
    EXPECT_THAT(errorOf([&] { archive.at(5); }), HasSubstr("there is no game 5"));
}

TEST_F(Reading, TheLimitsAreStatedWhenTheyArePassed) {
    EXPECT_EQ(gamesIn(replaceAll(sample, "size: 7x6", "note: " + std::string(5000, 'x'))).size(),
              3U);
    EXPECT_THAT(reports, ElementsAre(HasSubstr(":6: the line is over the limit of 4 KB")));
    std::filesystem::resize_file(path, maxFileBytes + 1);
    EXPECT_THAT(errorOf([&] { games(); }), HasSubstr("limit of 256 MB"));
}

TEST_F(Reading, WhatIsWrittenIsReadBack) {
    // Several of these try to pass for the format's own words.
    const std::vector<std::string> names{"",
                                         "Ann Lee",
                                         "李明",
                                         "end",
                                         "connect4 game v1",
                                         "xconnect4 game v2",
                                         "# no",
                                         "moves: 1",
                                         "first: Bo",
                                         "O'Brien, \"Pat\"",
                                         "👩\u200d🚀"};
    std::mt19937 random(11);
    std::vector<SavedGame> written;
    std::string text;
    for (int i = 0; i < 1000; ++i) {
        SavedGame saved = savedGame(names[random() % names.size()], names[random() % names.size()]);
        saved.date = std::chrono::sys_days(std::chrono::days(random() % 40'000));
        saved.time = i % 2 == 0 ? "" : "09:30";
        saved.assisted = i % 3 == 0;
        saved.players.setSymbols(i % 5 == 0 ? "#é" : "BY");
        saved.players.first.level = i % 7 == 0 ? std::optional(i % 10 + 1) : std::nullopt;
        saved.otherLines = i % 4 == 0 ? "  # a note\nendgame: sharp\n" : "";
        saved.game = Game(allSizes()[random() % 36]);
        for (auto tries = random() % 120; tries > 0; --tries) {
            if (const int column = static_cast<int>(random() % 10); saved.game.canPlay(column)) {
                saved.game.play(column);
            }
        }
        text += formatRecord(saved);
        written.push_back(saved);
    }
    EXPECT_EQ(gamesIn(text), written);
    EXPECT_THAT(reports, IsEmpty());
}

}  // namespace
}  // namespace connect4::test
