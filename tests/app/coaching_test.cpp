#include <gmock/gmock.h>

#include "coach/puzzle.hpp"
#include "support/saved_games_fixture.hpp"

namespace connect4::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

using Coaching = SavedGamesFixture;

TEST_F(Coaching, TheComputerAnnouncesItsMovesAndSaysWhenYouStartLost) {
    const std::string out = connect4({"--level", "perfect", "--computer", "first"}).out;
    EXPECT_THAT(out, HasSubstr("proven to win"));
    EXPECT_THAT(out, HasSubstr("Computer plays column 4.\n"));
    EXPECT_THAT(connect4({"--level", "10"}).out, Not(HasSubstr("proven")));
    EXPECT_THAT(connect4({}, typed("computer 11|Computer 2|4")).out,
                ContainsRegex("from 1 to 10.*plays Y at level 2.*Computer plays"));
}

TEST_F(Coaching, TwoComputersPlayTheSameGameWithTheSameSeed) {
    const Words both{"--computer", "both", "--seed", "7"};
    EXPECT_THAT(connect4(both).out, HasSubstr("Computer Y plays column"));
    EXPECT_EQ(connect4(both).out, connect4(both).out);
    EXPECT_NE(connect4({"--computer", "both"}).out + connect4({"--computer", "both"}).out,
              connect4({"--computer", "both"}).out + connect4({"--computer", "both"}).out);
}

TEST_F(Coaching, TheLevelIsSavedRestoredAndCounted) {
    connect4({"--first", "Bo", "--level", "3", "--moves", "171716", "--save"}, typed("hint|quit"));
    EXPECT_THAT(readFile(path), HasSubstr("second: Computer\nsecond-level: 3\nassisted: yes\n"));
    EXPECT_THAT(connect4({"load", "Bo", "--play", "--save"}, "1\n").out,
                HasSubstr("level 3 (casual)"));
    EXPECT_THAT(connect4({"stats", "Bo", "--json"}).out,
                HasSubstr(R"("level":3,"assisted_wins":1,"wins":0)"));
}

TEST_F(Coaching, OptionsThatConflictAreRefused) {
    for (const Words& arguments : {Words{"--level", "0"},
                                   {"--level", "3", "--second", "Bo"},
                                   {"--computer", "me"},
                                   {"--level", "3", "--first", "computer"},
                                   {"--seed", "-1"},
                                   {"review"},
                                   {"puzzle", "--win-in", "8"},
                                   {"puzzle", "--daily", "--seed", "1"}}) {
        EXPECT_EQ(connect4(arguments).status, 2) << arguments.back();
    }
}

TEST_F(Coaching, MoveAnswersLikeSolve) {
    const Finished move =
        connect4({"move", "--level", "10"},
                 typed("|171717|4444444|413343241175423173751556345146577766662222"));
    EXPECT_EQ(move.out, " 4\n171717 1\n\n\n");
    EXPECT_EQ(move.status, 1);
}

TEST_F(Coaching, HintsComeInStepsOrStayUnderTheBoard) {
    EXPECT_THAT(connect4({"--moves", "4455"}, typed("hint|hint|hint")).out,
                ContainsRegex("You have a win in 2.*Play column 3. Column 6 is just as "
                              "good.*threats ready\\sat column 2, row 1 and column 6, row 1"));
    EXPECT_EQ(countOf(connect4({}, typed("hint on|4|hint off|4")).out, "best\n"), 2);
}

TEST_F(Coaching, AReviewSaysWhatDecidedTheGame) {
    const std::string walk = connect4({"review", "4734536"}).out;
    EXPECT_THAT(walk, HasSubstr("Move 4: Y played column 4 and walked into a loss in 2."));
    EXPECT_THAT(walk, HasSubstr("\n  BBBBB BB\n"));
    EXPECT_THAT(
        connect4({"review", "1717176"}).out,
        ContainsRegex(
            "^The last turning point so far\nMove 7: B played column 6 and missed a win in 1.*"
            "Y\\smakes\\sfour\\sin\\scolumn\\s7.*Column 1 \\(disc 1\\) would have won"));
    EXPECT_THAT(connect4({"review", "17171767"}).out, HasSubstr("Where it turned\nMove 7"));
    EXPECT_THAT(connect4({"review", "--game", "1"}).out, HasSubstr("José played column 4"));
    EXPECT_EQ(connect4({"review", "--game", "1", "--size", "8x7"}).status, 2);
    EXPECT_THAT(
        connect4({"review", "--json", "1"}).out,
        HasSubstr(R"({"moves":[{"number":1,"column":1,"before":"win","after":"loss","best":[4],)"));
}

TEST_F(Coaching, OnATerminalAnErrorCanBeRetriedOrPlayedOn) {
    Running review(account, {"review", "1717176"});
    EXPECT_THAT(review.expect("answer: "), Not(HasSubstr("would have")));
    review.send("2\n");
    review.expect("Not that one. Column 2: loss in 1.");
    review.answer("1", "answer: ");
    review.expect("Yes!");

    Running game(account, {"--moves", "17171767"});
    game.answer("review", "[quit] ");
    game.answer("play", "answer: ");
    game.expect("The computer plays Y");
    game.answer("1");
    game.expect("The winner is B!");
}

TEST_F(Coaching, APuzzleExplainsAWrongMoveAndCanBeSolved) {
    const Puzzle puzzle = generatePuzzle(5, {1});
    const std::string solution = std::to_string(puzzle.solution);
    EXPECT_EQ(connect4({"puzzle", "--seed", "5", "--win-in", "1", "--json"}).out,
              R"({"moves":")" + puzzle.game.moveString() + R"(","win_in":1,"solution":)" +
                  solution + R"(,"theme":"four","difficulty":600})" + '\n');
    std::vector<int> wrong = columnsFromCentre(puzzle.game);
    std::erase(wrong, puzzle.solution);
    const std::string out = connect4({"puzzle", "--seed", "5", "--win-in", "1"},
                                     typed(std::to_string(wrong.front()) + "|x|" + solution))
                                .out;
    EXPECT_THAT(out, ContainsRegex("to play and win in 1.*That is no win in 1.*Sorry"));
    EXPECT_THAT(out, EndsWith("Solved!\n"));
}

TEST_F(Coaching, MinePuzzlesComeFromTheNewestGameFirst) {
    EXPECT_EQ(connect4({"puzzle", "--mine", "Bo"}).status, 1);
    connect4({"--first", "Bo", "--moves", "1717176", "--save"});
    connect4({"--first", "Bo", "--moves", "2727276", "--save"});
    EXPECT_THAT(connect4({"puzzle", "--mine", "bo", "--json"}).out,
                HasSubstr(R"({"moves":"272727","win_in":1,"solution":2,)"));
}

TEST_F(Coaching, HelpIsTakenAtEveryPromptOfAPuzzleAReviewAndAReplay) {
    const std::string puzzle = connect4({"puzzle", "--seed", "5"}, typed("help|quit")).out;
    EXPECT_THAT(puzzle, HasSubstr("Find the column"));
    EXPECT_THAT(puzzle, Not(HasSubstr("Sorry")));
    Running review(account, {"review", "1717176"});
    review.answer("help", "answer: ");
    review.expect("Type a free column");
    Running replay(account, {"load", "--game", "1", "--replay"});
    replay.answer("help", "quit: ");
    EXPECT_THAT(replay.expect("quit: "), Not(HasSubstr("Move 1")));
}

TEST_F(Coaching, ASeededMoveIsTheSameHoweverOftenItIsAsked) {
    const std::string position = "65555665665567784";
    const std::string out =
        connect4({"move", "--level", "10", "--seed", "1", "--size", "8x7", position, position}).out;
    EXPECT_EQ(countOf(out, out.substr(0, position.size() + 3)), 2) << out;
}

TEST_F(Coaching, JsonListsEveryBestColumn) {
    EXPECT_THAT(connect4({"review", "--size", "5x5", "53", "--json"}).out,
                HasSubstr(R"("after":"loss","best":[1,2,4])"));
}

}  // namespace
}  // namespace connect4::test
