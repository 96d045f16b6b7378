#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Screens, PlayingOnFromAReviewKeepsTheFinishedGame) {
    play("");
    type("4734536ep");
    ASSERT_EQ(Journal(journalFolder).interruptedGames().size(), 1U);
    EXPECT_TRUE(Journal(journalFolder).interruptedGames().front().current.game.isOver());
}

TEST_F(Screens, AReviewOpensOnItsMomentWhichCanBeRetriedAndPlayedOn) {
    openReview(screens, savedGame("", "", "1717176"));
    EXPECT_THAT(look(), AllOf(HasSubstr("after move 6 of 7"), HasSubstr("Next time:")));
    EXPECT_THAT(type("2"), HasSubstr("Not that one."));
    EXPECT_THAT(type("1"), HasSubstr("Yes!"));
    EXPECT_THAT(press(Key::Home),
                AllOf(HasSubstr("after move 0 of 7"), HasSubstr("Winning chance")));
    EXPECT_THAT(type("p"), HasSubstr("Computer, level 10"));
}

TEST_F(Screens, TheRestOfAReviewAndItsLessonAreAKeyAway) {
    openReview(screens, savedGame("", "", "1717161"));
    EXPECT_THAT(look(), AllOf(HasSubstr("You lost to"), HasSubstr("take lesson 2")));
    EXPECT_THAT(press(Key::Enter), HasSubstr("How it ended"));
    EXPECT_THAT(type("n"), HasSubstr("Lesson 2: Blocking (1 of 5)"));
}

TEST_F(Screens, InASmallWindowWordsTakeTheGraphsPlaceAndScroll) {
    openReview(screens, savedGame("Alexandra", "Bartholomew", "4242442453525567673"));
    EXPECT_THAT(look(160, 50), HasSubstr("Winning chance"));
    EXPECT_THAT(look(60, 20), AllOf(HasSubstr("Page Down"), Not(HasSubstr("Winning chance"))));
    for (int page = 0; page < 3; ++page) {
        terminal.handle({Key::PageDown});
        look(60, 20);
    }
    EXPECT_THAT(look(60, 20), AllOf(Not(HasSubstr("You lost")), HasSubstr("b!: a threat")));
}

TEST_F(Screens, AReviewOpensTheAnalysisBoardAtItsMoveWithTheRestOfTheGame) {
    openReview(screens, savedGame("", "", "1717176"));
    press(Key::Left, 2);
    EXPECT_THAT(type("b"), HasSubstr("Move 4 of 7"));
    EXPECT_THAT(type("q"), HasSubstr("Review:"));
}

}  // namespace
}  // namespace connect4::test
