#include "app/coaching_fixture.hpp"

namespace connect4::test {
namespace {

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
    EXPECT_THAT(out, ContainsRegex("to play and win in 1.*does not make four.*taken back.*Sorry"));
    EXPECT_THAT(out, ContainsRegex("Solved!.*That makes four in a row.*Theme: four"));
}

TEST_F(Coaching, AHintInARatedPuzzleSaysWhatItCost) {
    EXPECT_THAT(connect4({"puzzle", "--seed", "5", "--for", "Zed"}, typed("hint|quit")).out,
                HasSubstr("A hint counts as a miss. Your rating is"));
}

TEST_F(Coaching, MinePuzzlesComeFromTheNewestGameFirst) {
    EXPECT_EQ(connect4({"puzzle", "--mine", "Bo"}).status, 1);
    connect4({"--first", "Bo", "--moves", "171717", "--save"}, typed("6"));
    connect4({"--first", "Bo", "--moves", "272727", "--save"}, typed("6"));
    EXPECT_THAT(connect4({"puzzle", "--mine", "bo", "--json"}).out,
                HasSubstr(R"({"moves":"272727","win_in":1,"solution":2,)"));
}

TEST_F(Coaching, HelpIsTakenAtEveryPromptOfAPuzzleAReviewAndAReplay) {
    const std::string puzzle = connect4({"puzzle", "--seed", "5"}, typed("help|quit")).out;
    EXPECT_THAT(puzzle, HasSubstr("Find the column"));
    EXPECT_THAT(puzzle, Not(HasSubstr("Sorry")));
    Running review(account, {"review", "1717176"});
    review.answer("help", "the review: ");
    review.expect("retry asks for a better one");
    Running replay(account, {"load", "--game", "1", "--replay"});
    replay.answer("help", "quit: ");
    EXPECT_THAT(replay.expect("quit: "), Not(HasSubstr("Move 1")));
}

}  // namespace
}  // namespace connect4::test
