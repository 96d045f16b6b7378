#include "app/coaching_fixture.hpp"

namespace connect4::test {
namespace {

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

}  // namespace
}  // namespace connect4::test
