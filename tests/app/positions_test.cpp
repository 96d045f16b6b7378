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
    EXPECT_THAT(connect4({"--moves", board}, "7\n").out, HasSubstr("The winner is B!"));
    EXPECT_THAT(connect4({}, "position\n" + board + "\n7\n").out,
                AllOf(HasSubstr("52435465"), HasSubstr("The winner is B!")));
    EXPECT_THAT(connect4({}, typed("position d1 d1|position 445566|7")).out,
                AllOf(HasSubstr("lands in row 2"), HasSubstr("The winner is B!")));
}

TEST_F(Positions, BoardsAndMovesMayFollowEachOtherOnStandardInput) {
    const std::string input = "4455\n" + board + "4455\n" + testData("positions/emoji.txt") +
                              "\n\n" + testData("positions/cells.txt") +
                              "....\n....\n....\n.BY.\n\n1234567\n....\n4455\n";
    const Finished solve = connect4({"solve", "-w"}, input);
    EXPECT_EQ(
        solve.out,
        "4455 1\n52435465 1\n4455 1\n1233154 1\n 1\n3465345761 1\n23 0\n1234567 1\n\n4455 1\n");
    EXPECT_THAT(solve.err, StartsWith("Line 31: "));
}

TEST_F(Positions, AProgramThatWaitsIsAnswered) {
    Running solve(account, {"solve", "-w"}, Running::Link::Pipe);
    for (const auto& [text, answer] : {std::pair{"1234567\n", "1234567 1"},
                                       {"[4, 4\n", "Line 2"},
                                       {"d1 d2\n", "44 1"},
                                       {"....\n....\n....\n.x..\n\n", "2 0"}}) {
        solve.send(text);
        EXPECT_THAT(solve.expect(answer), HasSubstr(answer));
    }
}

TEST_F(Positions, NothingIsSilentlyMisread) {
    EXPECT_THAT(connect4({"analyze"}, "4455\n").err,
                AllOf(HasSubstr("empty board"), HasSubstr("analyze -")));
    EXPECT_EQ(connect4({"analyze", "-"}).status, 1);
    writeFile(account.home / "pos.txt", "4455\n");
    EXPECT_THAT(connect4({"solve", "pos.txt"}).err, HasSubstr("--input FILE"));
    EXPECT_THAT(connect4({"solve", "--file", "pos.txt"}).err, HasSubstr("--input FILE"));
    const Finished lists = connect4({"solve", "[4,4,5,5]", "[4,4,5,5,7]"});
    EXPECT_EQ(lists.out, "\n44557 3\n");
    EXPECT_THAT(lists.err, AllOf(StartsWith("Line 1: "), HasSubstr("--from-zero or --from-one")));
    const Finished zero = connect4({"solve", "--from-zero", "-b", "7x6.book", "[3, 3, 4, 4]"});
    EXPECT_EQ(zero.out + zero.err, "4455 18\n");
    EXPECT_EQ(connect4({"solve", "--from-zero", "--from-one", "4"}).status, 2);
}

TEST_F(Positions, OneRowNeverSettlesWhoMovesInAnotherButItsZeroStopsThem) {
    const std::string rows = "....\n....\n.2..\n.1..\n\n....\n....\n....\n.12.\n";
    EXPECT_THAT(solveFile(rows).err, AllOf(StartsWith("Line 6: "), HasSubstr("--starter")));
    const Finished zero = solveFile("3344\n3340\n");
    EXPECT_EQ(zero.out, "\n\n");
    EXPECT_EQ(countOf(zero.err, "--from-zero"), 2);
    EXPECT_EQ(solveFile("3344\n3340\n", {"--from-one"}).out, "3344 18\n\n");
    EXPECT_THAT(solveFile("moves,n\n334.0,1\n", {"--from-zero"}).err, HasSubstr("drops zeros"));
}

TEST_F(Positions, AnEmptyCellIsTheEmptyBoardOnlyAmongMoves) {
    EXPECT_EQ(solveFile("id,moves\n1,\n2,4455\n").out, " 1\n4455 18\n");
    const Finished boards = solveFile("id,board\n1,\n2,..../..../..../.x..\n");
    EXPECT_EQ(boards.out, "\n2 0\n");
    EXPECT_THAT(boards.err, StartsWith("Line 2: this row has no board"));
}

TEST_F(Positions, APersonAtATerminalIsAskedWhichReadingIsMeant) {
    Running solve(account, {"solve", "[3, 3, 4, 4]"});
    EXPECT_THAT(solve.expect("Which is meant?"), AllOf(HasSubstr("3344"), HasSubstr("4455")));
    solve.send("2\n");
    EXPECT_THAT(solve.expect("4455 18"), Not(HasSubstr("Line 1")));
    EXPECT_THAT(connect4({}, "position [3, 3, 4, 4]\n").out, HasSubstr("Nothing was set up"));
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
             "n_moves,moves\n4,\"4,4,5,5\"\n4,\"[4, 4, 5, 3]\"\n",
             "4,4,5,5\n4,4,5,3\n",
             "m1,m2,m3,m4\n4,4,5,5\n4,4,5,3\n",
             ",m1,m2,m3,m4,m5\n0,4,4,5.0,5.0,\n1,4,4,5.0,3.0,\n",
             "4 4 5 5,18\n4 4 5 3,-2\n",
             "moves\n4 4 5 5\n4 4 5 3\n",
             "```\nmoves;n\n4.455E+03;1\n4.453;2\n```\n",
             "moves\n\"4,455\"\n\"4,453\"\n",
             "   moves  score\n1   4455     18\n2   4453     -2\n",
             "1. 4455\n2. 4453\n",
             "id,opening\n12,4455\n15,4453\n",
             "moves,history\n4,4455\n4,4453\n",
             "m1,m2,m3,m4,winner\n4,4,5,5,1\n4,4,5,3,2\n",
             "moves,note\n4455,\"two\n1 lines\"\n4453,5\" wide\n",
             "n,data\n1,\"{\"\"moves\"\": 4455}\"\n2,\"{\"\"moves\"\": [4, 4, 5, 3]}\"\n",
             ",data\n0,4455\n1,4453\n",
             "0\n4455\n4453\n",
             "obs\n4455\n4453\n",
             "Unnamed: 0,moves\n0,4455\n1,4453\n",
             "{\"moves\": \"4455\", \"score\": 18}\n{\"moves\": [4, 4, 5, 3]}\n"}) {
        const Finished solve = solveFile(content, {"--from-one"});
        EXPECT_EQ(solve.out, "4455 18\n4453 -2\n") << content << solve.err;
        EXPECT_EQ(solve.status, 0) << content;
    }
    EXPECT_EQ(solveFile("1 2\n2 1\n3 0\n4 -1\n", {"--column", "1"}).out, "1 2\n2 1\n3 0\n4 -1\n");
    const std::string flat = replaceAll(testData("positions/flat.txt").substr(1), "]", ", -1");
    EXPECT_THAT(solveFile(flat + flat).err, HasSubstr("--column"));
    EXPECT_EQ(solveFile(flat + flat, {"--column", "1", "--starter", "1"}).out,
              "423456 -3\n423456 -3\n");
    EXPECT_EQ(solveFile(",,,,,,\n,,,,,,\n,,,,,,\n,,,,,,\n,,,,,,\n,,,x,,,\n").out, "4 -1\n");
    EXPECT_EQ(connect4({"solve"}, "Board 1\n....\n....\n....\n.x..\nBoard 2\n4455\n").out,
              "2 0\n4455 18\n");
    EXPECT_EQ(
        countOf(solveFile("=\"4411122\"\n=\"4411133\"\n=\"4411155\"\n=\"4411166\"\n").out, " "), 4);
    const std::string cells = testData("positions/index-and-cells.csv");
    for (const std::string& saved :
         {replaceAll(cells, "\n", ",\n"), replaceAll(cells, ",2,0", ",2.0e+00,0.0e+00"),
          "Club night" + std::string(42, ',') + '\n' + cells}) {
        EXPECT_EQ(solveFile(saved).out, solveFile(cells).out) << saved;
    }
    EXPECT_EQ(solveFile("Two boards\n" + board + '\n' + board).out, "52435465 17\n52435465 17\n");
}

/// A file in tests/data/positions, the options that it needs, and the games that it then gives.
struct Example {
    const char* file;
    Words needs;
    const char* games;
};

std::vector<Board> boardsOf(const std::vector<std::string_view>& lines) {
    std::vector<Board> boards(lines.size());
    std::ranges::transform(lines, boards.begin(), [](std::string_view line) {
        return Game::fromMoves(line.substr(0, line.find(' '))).board();
    });
    return boards;
}

TEST_F(Positions, EachExampleGivesItsResultAndNamesTheOptionThatItNeeds) {
    for (const auto& [file, needs, games] :
         std::vector<Example>{{"ascii.txt", {"--starter", "x"}, "3456272641"},
                              {"labelled.txt", {}, "44536255"},
                              {"emoji.txt", {}, "3342151"},
                              {"matrix.txt", {"--starter", "1"}, "4165443251"},
                              {"numpy.txt", {"--starter", "1"}, "5165131225"},
                              {"upside-down.txt", {}, "1275563"},
                              {"flat.txt", {"--starter", "1"}, "445236"},
                              {"uci.txt", {}, "53321427"},
                              {"cells.txt", {}, "3465345761"},
                              {"pairs.txt", {}, "6226416264"},
                              {"zero.txt", {"--from-zero"}, "3476652256"},
                              {"turn-stated.txt", {"--starter", "yellow"}, "341767331315365321"},
                              {"turn-field.txt", {}, "134544336744243536"},
                              {"numeric-uci.txt",
                               {"--starter", "2"},
                               "67353366 76257643 37344335 54542734 77343355 33745553"},
                              {"zero-starts.txt", {"--starter", "0"}, "665724224543444162"},
                              {"only-one-starter.txt", {}, "4455"},
                              {"cell-header.txt", {}, "52761354 63334234 52162433"},
                              {"index-and-cells.csv", {}, "44536 3542217 45463"},
                              {"index-and-moves.csv", {}, "44536 3542217 45463"},
                              {"unknown-header.csv", {}, "443 452"},
                              {"hash-field.csv", {}, "44536 3542217 45463"},
                              {"bars-input.txt", {"--starter", "R"}, "257343173654123265"},
                              {"array-repr.txt", {}, "45463"},
                              {"outer-frame.txt", {}, "24126452343"},
                              {"word-cells.txt", {}, "214322443"},
                              {"columns-top-down.txt", {}, "55643464333"},
                              {"named-list.txt", {}, "454341647"},
                              {"chat-prefix.txt", {}, "445"}}) {
        SCOPED_TRACE(file);
        const std::string content = testData(std::string("positions/") + file);
        const Finished solve = solveFile(content, needs);
        EXPECT_EQ(solve.err, "");
        EXPECT_EQ(boardsOf(splitLines(solve.out)), boardsOf(splitWords(games)));
        Words piped = needs;
        piped.insert(piped.begin(), "solve");
        EXPECT_EQ(connect4(piped, content).out, solve.out);
        if (!needs.empty()) {
            const Finished refused = solveFile(content);
            EXPECT_EQ(refused.status, 1);
            EXPECT_THAT(refused.err, HasSubstr(needs.front()));
        }
    }
    const std::string chat = testData("positions/chat-players.txt");
    EXPECT_THAT(connect4({"analyze", "-"}, chat).err, HasSubstr("--starter red"));
    EXPECT_THAT(connect4({"analyze", "-", "--starter", "red"}, chat).out,
                HasSubstr("that board: 3254"));
}

TEST_F(Positions, EachBadExampleIsRefusedWithItsCause) {
    const auto example = [](const char* file) {
        return testData(std::string("positions/") + file);
    };
    for (const auto& [file, cause] :
         {std::pair{"floating.txt", "column 4, row 3 has nothing under it"},
          {"no-order.txt", "no disc on the bottom row"},
          {"comment-board.txt", "take away the #"},
          {"edge-bars.txt", "a position is moves, such as"},
          {"named-cells.txt", "a position is moves, such as"},
          {"other-program.trl", "a position is moves, such as"}}) {
        const Finished analyze = connect4({"analyze", "-"}, example(file));
        EXPECT_EQ(analyze.status, 1) << file;
        EXPECT_THAT(analyze.err, HasSubstr(cause)) << file;
    }
    EXPECT_EQ(solveFile(example("cell-number-csv.txt")).out, "\n\n");
    EXPECT_THAT(solveFile(example("too-many-fields.csv")).err,
                HasSubstr("has 2 columns, but this row has 6"));
    EXPECT_THAT(solveFile("id,opening\n1,443\n", {"--column", "3"}).err,
                HasSubstr("a number from 1 to 2"));
}

TEST_F(Positions, TheReviewOfABoardBlamesNoMove) {
    for (const auto& [file, boards] :
         {std::pair{"final-boards.csv", 3}, {"no-move-order.csv", 1}}) {
        const std::string content = testData(std::string("positions/") + file);
        const Finished review = connect4({"review", "--json", "--input", "-"}, content);
        EXPECT_EQ(review.status, 0) << review.err;
        EXPECT_EQ(countOf(review.out, R"("moment":null)"), boards) << review.out;
    }
    EXPECT_THAT(connect4({"review", "-", "--json"}, board).out, HasSubstr(R"("moment":null)"));
}

TEST_F(Positions, TextBesideABoardTakesNoRowFromItAndNoLineOfOutput) {
    const std::string rows = "...O...\n...X...\n...O...\n...X...\n...O...\n...X...\n";
    for (const std::string& text :
         {"Sam: " + rows, "[14:03] Sam: " + rows, "look " + rows, "```\n" + rows + "```\n"}) {
        EXPECT_EQ(solveFile(text, {"--starter", "x"}).out, "444444 1\n") << text;
        EXPECT_EQ(connect4({"solve", "--starter", "x"}, text).out, "444444 1\n") << text;
    }
    const Finished titled = solveFile("Game 1\n" + rows + "\nGame 2\n" + rows + "Game 3\n" + rows);
    EXPECT_EQ(titled.out + titled.err, "444444 1\n444444 1\n444444 1\n");
}

TEST_F(Positions, ARowOfCellsInScientificNotationIsNotOneNumber) {
    for (const char* const delimiter : {" ", ","}) {
        std::string row;
        for (const char cell : std::string("200000010000002000000100000020000001100000")) {
            row += (row.empty() ? "" : delimiter) + (cell + std::string(".000000000000000000e+00"));
        }
        EXPECT_EQ(solveFile(row).out, "1111112 2\n") << row;
    }
}

TEST_F(Positions, AZeroAtTheEndIsPaddingIfAnotherListShowsIt) {
    for (const char* const other : {"[4,4,7,1]\n", "[4,4,0,0]\n"}) {
        const std::string lists = other + std::string("[4,4,5,0]\n");
        EXPECT_THAT(solveFile(lists).err, HasSubstr("Line 2: these moves seem to be padded"));
        EXPECT_THAT(connect4({"solve"}, lists).err, HasSubstr("Line 2: these moves seem"));
    }
}

TEST_F(Positions, AColumnIsReadOnlyIfItIsNamedOrNoOtherHoldsPositions) {
    for (const char* const content :
         {"443,1523\n452,1412\n", "44,1523\n45,1412\n", "move,elo\n44,1523\n453,1412\n",
          "game,opening\n1111,443\n1112,452\n", "moves,opening\n4,4455\n", "x,y\n4,5\n",
          "7,44,1523\n"}) {
        const Finished solve = solveFile(content);
        EXPECT_EQ(replaceAll(solve.out, "\n", ""), "") << content;
        EXPECT_EQ(solve.status, 1) << content;
    }
    for (const char* const content :
         {"nodes,moves\n1523,443\n", "legal_moves,position\n1234567,443\n", "19,443\n", "443,4\n",
          "id,line\n1523,443\n"}) {
        EXPECT_EQ(solveFile(content).out, "443 2\n") << content;
    }
}

TEST_F(Positions, AnObjectWithTwoPositionsIsRefusedButACountIsNoPosition) {
    EXPECT_EQ(solveFile(R"({"position":"443","moves":14})").out, "443 2\n");
    EXPECT_THAT(solveFile(R"({"position":"443","moves":"1234567"})").err, HasSubstr("just one of"));
}

TEST_F(Positions, TwoUsualColumnsThatBothHoldPositionsAreRefused) {
    const std::string table = "position,moves\n443,1234567\n";
    EXPECT_THAT(solveFile(table).err, HasSubstr("give --column"));
    EXPECT_EQ(solveFile(table, {"--column", "position"}).out, "443 2\n");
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
                HasSubstr("must be an object with"));
}

TEST_F(Positions, ABadLineOfAFileGetsItsErrorAndTheRestGoOn) {
    for (const auto& [content, error] :
         {std::pair{"44x3\n4455\n", "Line 1: move 3"},
          {"4 4 9\n4455\n", "Line 1: move 3"},
          {"moves,n\nNaN,1\n4455,2\n", "Line 2: "},
          {"moves,n\n#N/A,1\n4455,2\n", "Line 2: "},
          {"moves,score\n4.45536E+15,1\n4455,18\n", "Line 2: a spreadsheet has rounded"},
          {"id,moves\nTotal\n1,4455\n", "Line 2: the table has 2 columns, but this row has 1"}}) {
        const Finished solve = solveFile(content);
        EXPECT_EQ(solve.out, "\n4455 18\n") << content;
        EXPECT_THAT(solve.err, HasSubstr(error));
        EXPECT_EQ(solve.status, 1);
    }
    EXPECT_EQ(solveFile("{\n\"steps\": [\n{\n\n4455\n").out, "\n4455 18\n");
    EXPECT_EQ(solveFile("4455 18\n4 4 9\n").out, "4455 18\n\n");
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
