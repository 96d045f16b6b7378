#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Screens, PlayingOnFromAReviewKeepsTheFinishedGame) {
    play("");
    type("4734536ep");
    ASSERT_EQ(Journal(journalFolder).interruptedGames().size(), 1U);
    EXPECT_TRUE(Journal(journalFolder).interruptedGames().front().current.game.isOver());
}

TEST_F(Screens, AReviewAsksForTheBetterMoveAndTakesAWrongOneBack) {
    openReview(screens, savedGame("", "", "1717161"));
    EXPECT_THAT(look(), AllOf(HasSubstr("You played column 6"), HasSubstr("########....")));
    EXPECT_THAT(press(Key::Enter, 2), HasSubstr("Your turn"));
    EXPECT_THAT(type("2"), AllOf(HasSubstr("Not that one"), HasSubstr("try again")));
    EXPECT_THAT(press(Key::Enter), HasSubstr("Your turn"));
    EXPECT_THAT(type("1"), AllOf(HasSubstr("You found it"), HasSubstr("Next time:"),
                                 HasSubstr("take lesson 2")));
    EXPECT_THAT(type("n"), HasSubstr("Lesson 2: Blocking (1 of 5)"));
}

TEST_F(Screens, TheWholeGameIsOneKeyAwayAndCanBePlayedOn) {
    openReview(screens, savedGame("", "", "1717176"));
    EXPECT_THAT(type("w"), AllOf(HasSubstr("after move 7 of 7"), HasSubstr("Accuracy"),
                                 HasSubstr("Winning chance")));
    EXPECT_THAT(press(Key::Up), HasSubstr("Move 7: you missed a win"));
    EXPECT_THAT(press(Key::Home), HasSubstr("after move 0 of 7"));
    EXPECT_THAT(type("p"), HasSubstr("Computer, level 10"));
}

TEST_F(Screens, InASmallWindowWordsTakeTheGraphsPlaceAndScroll) {
    openReview(screens, savedGame("Alexandra", "Bartholomew", "1555514444233"));
    type("w");
    press(Key::Left, 4);
    EXPECT_THAT(look(160, 50), HasSubstr("Winning chance"));
    EXPECT_THAT(look(60, 20), Not(HasSubstr("Winning chance")));

    play("112233566556776");
    type("t");
    EXPECT_THAT(look(60, 20), HasSubstr("Page Down"));
    for (int page = 0; page < 3; ++page) {
        screens.handle({Key::PageDown});
        look(60, 20);
    }
    EXPECT_THAT(look(60, 20), AllOf(HasSubstr("Page Up"), HasSubstr("a threat")));
}

TEST_F(Screens, AReviewOpensTheAnalysisBoardAtItsMoveWithTheRestOfTheGame) {
    openReview(screens, savedGame("", "", "1717176"));
    EXPECT_THAT(type("b"), HasSubstr("Move 6 of 7"));
    EXPECT_THAT(type("q"), HasSubstr("Review for"));
}

}  // namespace
}  // namespace connect4::test
