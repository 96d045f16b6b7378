#include <gmock/gmock.h>

#include "support/saved_games_fixture.hpp"
#include "text/date.hpp"

namespace connect4::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

using ArchiveCommands = SavedGamesFixture;

TEST_F(ArchiveCommands, LoadShowsAFinishedGame) {
    const Finished load = connect4({"load", "jose", "3", "April", "2019"});
    EXPECT_EQ(load.status, 0);
    EXPECT_THAT(load.out,
                HasSubstr("Game 3, saved 3 April 2019\nO'Brien, Pat (X) against José (O)\n"));
    EXPECT_THAT(load.out, EndsWith("\nThe winner is José!\n"));
    for (const Words& same : {Words{"load", "--game", "3"},
                              {"load", "JOSÉ 03/04/2019"},
                              {"load", "--name", "José", "--date", "2019-04-03"}}) {
        EXPECT_EQ(connect4(same).out, load.out);
    }
    EXPECT_EQ(readFile(path), sample);
}

TEST_F(ArchiveCommands, LoadAndGamesTakeADayAsPeopleSayIt) {
    const std::chrono::sys_days day =
        std::chrono::sys_days(localTime().date) - std::chrono::days(2);
    writeFile(path, replaceAll(sample, "2019-04-03", isoDate(day)));
    const std::string inWords = dateInWords(day);
    const Words weekdays{"sunday",   "monday", "tuesday", "wednesday",
                         "thursday", "friday", "saturday"};
    for (const std::string& date : {inWords.substr(0, inWords.rfind(' ')),
                                    weekdays.at(std::chrono::weekday(day).c_encoding())}) {
        for (const Words& load :
             {Words{"load", "jose", date}, {"load", date}, {"load", "--date", date}}) {
            EXPECT_THAT(connect4(load).out, EndsWith("The winner is José!\n")) << date;
        }
        EXPECT_EQ(countOf(connect4({"games", "jose", date}).out, "José"), 2);
    }
}

TEST_F(ArchiveCommands, LoadListsGamesThatShareAKey) {
    const Finished load = connect4({"load", "Ann", "Lee", "27", "March", "2019"});
    EXPECT_EQ(load.status, 1);
    EXPECT_THAT(load.out, HasSubstr("   1  27 March 2019  Ann Lee  José"));
    EXPECT_THAT(load.out, HasSubstr("   2  27 March 2019  Ann Lee  李明"));

    Running asking(account, {"load"});
    asking.answer("ann lee", "first) ");
    asking.answer("30 February 2019|27.3.2019", "any) ");
    asking.answer("3|2", "none) ");
    asking.expect("The game is a tie!");
    EXPECT_EQ(asking.wait(), 0);
}

TEST_F(ArchiveCommands, LoadNamesNearMisses) {
    const Finished load = connect4({"load", "José", "2019-03-27"});
    EXPECT_EQ(load.status, 1);
    EXPECT_THAT(load.err, HasSubstr("game 1, 27 March 2019: José lost to Ann Lee"));
    EXPECT_THAT(load.err, HasSubstr("game 3, 3 April 2019: José beat O'Brien, Pat"));
    EXPECT_THAT(connect4({"load", "Ann"}).err, HasSubstr("Ann Lee beat José"));
    EXPECT_THAT(connect4({"load", "\x1b[2J"}).err, Not(HasSubstr("\x1b")));
}

TEST_F(ArchiveCommands, StatusesTellFailureFromWrongUsage) {
    for (const auto& [arguments, status] :
         std::vector<std::pair<Words, int>>{{{"load", "Ann", "30", "February", "2019"}, 1},
                                            {{"games", "--date", "soon"}, 1},
                                            {{"load", "--game", "9"}, 1},
                                            {{"resume"}, 1},
                                            {{"games", "--file", "."}, 1},
                                            {{"games", "--player", "nobody"}, 0},
                                            {{"--file", "absent.txt", "stats"}, 0},
                                            {{"load"}, 2},
                                            {{"load", "--game", "-1"}, 2},
                                            {{"delete", "--game", "1"}, 2},
                                            {{"--size", "5x5", "games"}, 2}}) {
        EXPECT_EQ(connect4(arguments).status, status) << testing::PrintToString(arguments);
    }
    EXPECT_EQ(readFile(path), sample);
}

TEST_F(ArchiveCommands, ANameMayBeACommandWord) {
    connect4({"--first", "games", "--moves", "4734536", "--save"});
    EXPECT_THAT(connect4({"load", "games", "today"}).out, EndsWith("The winner is games!\n"));
}

TEST_F(ArchiveCommands, ReplayPrintsEveryBoardOrStepsThroughThem) {
    const std::string out = connect4({"load", "--game", "1", "--replay", "--labels"}).out;
    EXPECT_EQ(countOf(out, "1  2  3  4  5  6  7"), 8);
    EXPECT_THAT(out, HasSubstr("Move 2 of 7: José plays column 7."));

    Running replay(account, {"load", "--game", "1", "--replay"});
    replay.answer("||b", "quit: ");
    replay.expect("Move 1 of 7");
    replay.answer("end", "quit: ");
    replay.expect("The winner is Ann Lee!");
}

TEST_F(ArchiveCommands, GamesLinesUpInAnyScript) {
    EXPECT_EQ(connect4({"games"}).out,
              "Game  Date        First         Second             Moves  Result\n"
              "   1  2019-03-27  Ann Lee       José                   7  Ann Lee won\n"
              "   2  2019-03-27  Ann Lee       李明                  42  tie\n"
              "   3  2019-04-03  O'Brien, Pat  José                  42  José won\n"
              "   4  2019-04-05  José          Computer, level 6      4  unfinished\n");
}

TEST_F(ArchiveCommands, GamesAsJson) {
    EXPECT_EQ(connect4({"games", "--json", "--player", "jose", "--date", "3/27/19"}).out,
              "[\n"
              R"({"number":1,"date":"2019-03-27","first":"Ann Lee","second":"José","size":"7x6",)"
              R"("moves":"4734536","result":"first","winner":"Ann Lee"})"
              "\n]\n");
    EXPECT_EQ(connect4({"games", "--json", "--player", "nobody"}).out, "[]\n");
    writeFile(path, replaceAll(sample, "李明", R"(a"b\)"));
    EXPECT_THAT(connect4({"games", "--json"}).out, HasSubstr(R"("second":"a\"b\\",)"));
    EXPECT_THAT(connect4({"games", "--json"}).out, HasSubstr(R"("draw","winner":null})"));
}

TEST_F(ArchiveCommands, DamageIsAWarningAndSendsNoControlCode) {
    writeFile(path, replaceAll(replaceAll(sample, "result: draw", "result: \x1b[2J"), "14:03",
                               "\x1b[2J"));
    const Finished load = connect4({"load", "--game", "1"});
    EXPECT_EQ(load.status, 0);
    EXPECT_THAT(load.err, HasSubstr("games.txt:16: the result is '?[2J'"));
    EXPECT_THAT(load.out + load.err, Not(HasSubstr("\x1b")));
}

TEST_F(ArchiveCommands, Stats) {
    EXPECT_EQ(connect4({"stats", "ann", "lee"}).out,
              "Player   Games  Wins  Draws  Losses\n"
              "Ann Lee      2     1      1       0\n"
              "\nHead to head\n"
              "Player   Against  Wins  Draws  Losses\n"
              "Ann Lee  José        1      0       0\n"
              "Ann Lee  李明        0      1       0\n");
    EXPECT_EQ(
        connect4({"stats", "李明", "--json"}).out,
        R"({"players":[{"player":"李明","wins":0,"draws":1,"losses":0}],"head_to_head":)"
        R"([{"player":"李明","opponent":"Ann Lee","wins":0,"draws":1,"losses":0}],"levels":[]})"
        "\n");
}

TEST_F(ArchiveCommands, DeleteAsksFirst) {
    for (const char* answer : {"", "no", "what|y"}) {
        EXPECT_EQ(readFile(path), sample);
        Running deleting(account, {"delete", "--game", "1"});
        deleting.answer(answer, "no) ");
        EXPECT_EQ(deleting.wait(), 0);
    }
    EXPECT_EQ(readFile(path), sample.substr(sample.find("\n\n") + 2));
    EXPECT_EQ(connect4({"delete", "--game", "3", "--yes"}).status, 0);
    EXPECT_EQ(countOf(readFile(path), "end\n"), 2);
}

}  // namespace
}  // namespace connect4::test
