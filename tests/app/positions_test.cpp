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
             "4455,,,\n,,,\n4453,,,\n",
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
             ",m1,m2,m3,m4,m5\n0,4,4,5.0,5.0,\n1,4,4,5.0,3.0,\n",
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
             "n,data\n1,\"{\"\"moves\"\": 4455}\"\n2,\"{\"\"moves\"\": [4, 4, 5, 3]}\"\n",
             "Unnamed: 0,moves\n0,4455\n1,4453\n",
             "{\"moves\": \"4455\", \"score\": 18}\n{\"moves\": [4, 4, 5, 3]}\n"}) {
        const Finished solve = solveFile(content);
        EXPECT_EQ(solve.out, "4455 18\n4453 -2\n") << content << solve.err;
        EXPECT_EQ(solve.status, 0) << content;
    }
    EXPECT_EQ(solveFile("1 2\n2 1\n3 0\n4 -1\n").out, "1 2\n2 1\n3 0\n4 -1\n");
    EXPECT_THAT(solveFile("17,4455\n23,4453\n").err,
                HasSubstr("taken from column 2 of the table; --column"));
    const std::string flat = replaceAll(testData("positions/flat.txt").substr(1), "]", ", -1");
    EXPECT_EQ(solveFile(flat + flat).out, "423456 -3\n423456 -3\n");
    EXPECT_EQ(solveFile(",,,,,,\n,,,,,,\n,,,,,,\n,,,,,,\n,,,,,,\n,,,x,,,\n").out, "4 -1\n");
    EXPECT_EQ(connect4({"solve"}, "Board 1\n....\n....\n....\n.x..\nBoard 2\n4455\n").out,
              "\n2 0\n\n4455 18\n");
    const std::string cells = testData("positions/index-and-cells.csv");
    for (const std::string& saved :
         {replaceAll(cells, "\n", ",\n"), replaceAll(cells, ",2,0", ",2.0e+00,0.0e+00"),
          "Club night" + std::string(42, ',') + '\n' + cells}) {
        EXPECT_EQ(solveFile(saved).out, solveFile(cells).out) << saved;
    }
    EXPECT_EQ(solveFile("Two boards\n" + board + '\n' + board).out, "52435465 17\n52435465 17\n");
}

TEST_F(Positions, WhatIsNotSaidGetsANoteOrARefusalThatNamesTheOption) {
    struct Case {
        const char* file;
        Words options;
        const char* games;
    };
    for (const auto& [file, options, games] : std::vector<Case>{
             {"turn-stated.txt", {"--starter", "yellow"}, "341767331315365321"},
             {"turn-field.txt", {}, "134544336744243536"},
             {"numeric-uci.txt",
              {"--starter", "2"},
              "67353366 76257643 37344335 54542734 77343355 33745553"},
             {"zero-starts.txt", {"--starter", "0"}, "665724224543444162"},
             {"cell-header.txt", {}, "52761354 63334234 52162433"},
             {"index-and-cells.csv", {}, "44536 3542217 45463"},
             {"index-and-moves.csv", {"--column", "2"}, "44536 3542217 45463"},
             {"unknown-header.csv", {"--column", "opening"}, "443 452"},
             {"hash-field.csv", {}, "44536 3542217 45463"},
             {"bars-input.txt", {"--starter", "red"}, "257343173654123265"},
             {"array-repr.txt", {}, "45463"},
             {"outer-frame.txt", {}, "24126452343"},
             {"word-cells.txt", {}, "214322443"},
             {"columns-top-down.txt", {"--layout", "columns-top-down"}, "55643464333"},
             {"named-list.txt", {"--from-zero"}, "454341647"}}) {
        const std::string content = testData(std::string("positions/") + file);
        const Finished solve = solveFile(content, options);
        EXPECT_EQ(solve.err, "") << file;
        const std::vector<std::string_view> lines = splitLines(solve.out);
        ASSERT_EQ(lines.size(), splitWords(games).size()) << file;
        for (std::size_t line = 0; const std::string_view moves : splitWords(games)) {
            EXPECT_EQ(Game::fromMoves(splitWords(lines[line++]).front()).board(),
                      Game::fromMoves(moves).board())
                << file;
        }
        Words piped = options;
        piped.insert(piped.begin(), "solve");
        EXPECT_EQ(connect4(piped, content).out, solve.out) << file;
        EXPECT_TRUE(options.empty() || countOf(solveFile(content).err, options.front()) > 0)
            << file;
    }
    EXPECT_THAT(solveFile(testData("positions/cell-number-csv.txt")).err, HasSubstr("--column"));
    EXPECT_THAT(solveFile(testData("positions/too-many-fields.csv")).err,
                HasSubstr("6 fields, but the header has 2"));
    EXPECT_THAT(connect4({"analyze", "-"}, testData("positions/comment-board.txt")).err,
                HasSubstr("the #"));
    EXPECT_THAT(solveFile("id,opening\n1,443\n", {"--column", "3"}).err,
                HasSubstr("a number from 1 to 2"));
}

TEST_F(Positions, TheBoardsOfAFileAreAllReadOneWayUp) {
    const std::string either =
        "[1,2,0,0,0,0,0,1,2,0,0,0,0,0,2,1,0,0,0,0,0,2,1,0,0,0,0,0,1,2,0,0,0,0,0,2,1,0,0,0,0,0]\n";
    const std::string bottomUp = "[0,0,0,1" + replaceAll(std::string(38, '-'), "-", ",0") + "]\n";
    const Finished found = solveFile(either + bottomUp, {"--starter", "1"});
    EXPECT_EQ(found.out + found.err,
              solveFile(either + bottomUp, {"--starter", "1", "--layout", "bottom-up"}).out);
    EXPECT_NE(found.out.substr(0, 12), solveFile(either, {"--starter", "1"}).out.substr(0, 12));
}

TEST_F(Positions, ReviewReadsAKaggleEpisode) {
    const std::string episode = testData("positions/kaggle-replay.txt");
    const std::string wanted = connect4({"review", "--json", "6666426523615435"}).out;
    for (const std::string& text : {episode, replaceAll(episode, "\n", "")}) {
        EXPECT_EQ(connect4({"review", "--json", "-"}, text).out, wanted);
        EXPECT_EQ(connect4({"review", "--json", "--input", "-"}, text).out, wanted);
    }
    EXPECT_THAT(connect4({"review", "-"}, replaceAll(episode, "steps", "turns")).err,
                HasSubstr("more than one board"));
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
