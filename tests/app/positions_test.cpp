#include <gmock/gmock.h>

#include "support/saved_games_fixture.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

struct Positions : SavedGamesFixture {
    const std::string board = testData("positions/labelled.txt");

    Finished solveFile(std::string_view content, Words options = {}) {
        writeFile(account.home / "in.csv", content);
        options.insert(options.begin(), {"solve", "--input", "in.csv"});
        return connect4(options);
    }
};

TEST_F(Positions, ABoardIsTakenWhereverMovesAre) {
    EXPECT_EQ(connect4({"solve", board}).out, "52435465 17\n");
    EXPECT_THAT(connect4({"move", "--level", "10"}, board).out, StartsWith("52435465 "));
    EXPECT_THAT(connect4({"analyze", "-"}, board).out,
                AllOf(HasSubstr("that board: 52435465"), HasSubstr("win in 1")));
    EXPECT_THAT(connect4({"review", "-", "--json"}, board).err,
                HasSubstr("one that is possible: 52435465"));
    EXPECT_THAT(connect4({"--moves", board}, "7\n").out, HasSubstr("The winner is B!"));
    EXPECT_THAT(connect4({}, "position\n" + board + "\n7\n").out,
                AllOf(HasSubstr("52435465"), HasSubstr("The winner is B!")));
    EXPECT_THAT(connect4({}, typed("position d1 d1|position 445566|7")).out,
                AllOf(HasSubstr("lands in row 2"), HasSubstr("The winner is B!")));
}

TEST_F(Positions, BoardsAndMovesMayFollowEachOtherOnStandardInput) {
    const std::string input = "4455\n" + board + "4455\n" + testData("positions/numpy.txt") +
                              "\n\n" + testData("positions/cells.txt") +
                              "....\n....\n....\n.xo.\n\n1234567\n....\n4455\n";
    const Finished solve = connect4({"solve", "-w"}, input);
    EXPECT_EQ(
        solve.out,
        "4455 1\n52435465 1\n4455 1\n5112152365 1\n 1\n3465345761 1\n23 0\n1234567 1\n\n4455 1\n");
    EXPECT_THAT(solve.err, AllOf(HasSubstr("Line 25: note: the board was read as 4x4"),
                                 HasSubstr("Line 31: ")));
}

TEST_F(Positions, ALineThatOnlyLooksLikeTheStartOfABoardIsStillAnswered) {
    Running solve(account, {"solve", "-w"}, Running::Link::Pipe);
    for (const auto& [line, answer] : {std::pair{"1234567", "1234567 1"},
                                       {"0001122", "Line 2"},
                                       {"[4, 4", "Line 3"},
                                       {"1. d1 d2", "44 1"}}) {
        solve.send(std::string(line) + '\n');
        EXPECT_THAT(solve.expect(answer), HasSubstr(answer));
    }
}

TEST_F(Positions, NothingIsSilentlyMisread) {
    EXPECT_THAT(connect4({"analyze"}, "4455\n").err,
                AllOf(HasSubstr("empty board"), HasSubstr("analyze -")));
    EXPECT_EQ(connect4({"analyze", "-"}).status, 1);
    EXPECT_THAT(connect4({"solve", "pos.txt"}).err, HasSubstr("--input FILE"));
    EXPECT_THAT(connect4({"solve", "--file", "pos.txt"}).err, HasSubstr("--input FILE"));
    EXPECT_EQ(countOf(connect4({"solve", "[4,4,5,5]", "[4,4,5,5,3]"}).err, "--from-zero"), 1);
    const Finished zero = connect4({"solve", "--from-zero", "-b", "7x6.book", "[3, 3, 4, 4]"});
    EXPECT_EQ(zero.out + zero.err, "4455 18\n");

    Running big(account, {"solve", "--size", "9x9", "--threads", "1"}, Running::Link::Pipe);
    big.send("\n");
    big.expect("this is the empty 9x9 board");
}

TEST_F(Positions, AFileIsReadAsSpreadsheetsAndScriptsSaveIt) {
    const std::string inUtf16(
        "\xFF\xFE"
        "4\0"
        "4\0"
        "5\0"
        "5\0\r\0\n\0"
        "4\0"
        "4\0"
        "5\0"
        "3\0",
        22);
    for (const std::string& content : std::vector<std::string>{
             testData("positions/file.csv"),
             inUtf16,
             "4455\n\n4453",
             "4455 18\n4453 -2\n",
             "moves score\n4455 18\n4453 -2\n",
             "sep=;\nClub night, 27 March\n;\nid;Moves played;note\n7;4455;a, b\n8;4453;\n;;\n",
             ",moves,score\n0,4455.0,18\n1,4453.0,-2\n",
             "0\t4455\t18\n1\t4453\t-2\n",
             "Züge;Wert\n4455;18\n4453;-2\n",
             "moves\n=\"4455\"\nmoves\n'4453\n",
             "n_moves,moves\n4,\"4,4,5,5\"\n4,[4, 4, 5, 3]\n",
             "4,4,5,5\n4,4,5,3\n",
             "m1,m2,m3,m4\n4,4,5,5\n4,4,5,3\n",
             "4 4 5 5,18\n4 4 5 3,-2\n",
             "moves\n4 4 5 5\n4 4 5 3\n",
             "```\nmoves;n\n4.455E+03;1\n4.453;2\n```\n",
             "4,455\n4,453\n",
             "   moves  score\n1   4455     18\n2   4453     -2\n",
             "1. 4455\n2. 4453\n",
             "id,opening\n12,4455\n15,4453\n",
             "moves,history\n4,4455\n4,4453\n",
             "m1,m2,m3,m4,winner\n4,4,5,5,1\n4,4,5,3,2\n",
             "moves,note\n4455,\"two\n1 lines\"\n4453,5\" wide\n",
             "{\"moves\": \"4455\", \"score\": 18}\n{\"moves\": [4, 4, 5, 3]}\n"}) {
        const Finished solve = solveFile(content);
        EXPECT_EQ(solve.out, "4455 18\n4453 -2\n") << content << solve.err;
        EXPECT_EQ(solve.status, 0) << content;
    }
    EXPECT_EQ(solveFile("1 2\n2 1\n3 0\n4 -1\n").out, "1 2\n2 1\n3 0\n4 -1\n");
    EXPECT_THAT(solveFile("17,4455\n23,4453\n").err,
                HasSubstr("taken from column 2 of the file, not 1"));
    const std::string flat = replaceAll(testData("positions/flat.txt").substr(1), "]", ", -1");
    EXPECT_EQ(solveFile("pos_01,pos_02,winner\n" + flat + flat).out, "423456 -3\n423456 -3\n");
    EXPECT_EQ(solveFile("Two boards\n" + board + '\n' + board).out, "52435465 17\n52435465 17\n");
}

TEST_F(Positions, ABadLineOfAFileGetsItsErrorAndTheRestGoOn) {
    for (const auto& [content, error] :
         {std::pair{"44x3\n4455\n", "Line 1: move 3"},
          {"4 4 9\n4455\n", "Line 1: move 3"},
          {"moves,n\nNaN,1\n4455,2\n", "Line 2: "},
          {"moves,n\n#N/A,1\n4455,2\n", "Line 2: "},
          {"moves,score\n4.45536E+15,1\n4455,18\n", "Line 2: a spreadsheet has rounded"},
          {"id,moves\nTotal\n1,4455\n", "Line 2: the line has no column 2"}}) {
        const Finished solve = solveFile(content);
        EXPECT_EQ(solve.out, "\n4455 18\n") << content;
        EXPECT_THAT(solve.err, HasSubstr(error));
        EXPECT_EQ(solve.status, 1);
    }
    EXPECT_THAT(solveFile("moves\n").err, HasSubstr("there is no position in in.csv"));
    EXPECT_THAT(connect4({"solve", "--input", "none.csv"}).err,
                HasSubstr("could not read none.csv"));
    EXPECT_EQ(solveFile("4455\n", {"4455"}).status, 2);
}

TEST_F(Positions, ReviewTakesAFileAndOnATerminalTheLatestSavedGame) {
    writeFile(account.home / "games.csv", "moves\n4734536\n1717176\n");
    const std::string out = connect4({"review", "--input", "games.csv", "--json"}).out;
    EXPECT_EQ(out, connect4({"review", "4734536", "--json"}).out +
                       connect4({"review", "1717176", "--json"}).out);
    Running review(account, {"review"});
    EXPECT_THAT(review.expect("Game 4"), Not(HasSubstr("needs")));
}

}  // namespace
}  // namespace connect4::test
