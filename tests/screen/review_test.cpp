#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Screens, PlayingOnFromAReviewKeepsTheFinishedGame) {
    play("4734536");
    type("ep");
    ASSERT_EQ(Journal(journalFolder).interruptedGames().size(), 1U);
    EXPECT_TRUE(Journal(journalFolder).interruptedGames().front().current.game.isOver());
}

TEST_F(Screens, AReviewJumpsRetriesAndPlaysOn) {
    openReview(screens, Game::fromMoves("1717176"), {});
    EXPECT_THAT(press(Key::Enter), AllOf(HasSubstr("after move 6 of 7"),
                                         HasSubstr("x error, ~ slip"), Not(HasSubstr("disc 1"))));
    EXPECT_THAT(type("2"), HasSubstr("Not that one."));
    EXPECT_THAT(type("1"), HasSubstr("Yes!"));
    EXPECT_THAT(press(Key::Up, 9), HasSubstr("after move 0 of 7"));
    EXPECT_THAT(type("p"), HasSubstr("Computer, level 10"));
}

TEST_F(Screens, AReviewSumsUpOnlyAfterItsLessons) {
    openReview(screens, Game::fromMoves("1717161"), {});
    std::string shown = look();
    EXPECT_THAT(shown, AllOf(HasSubstr("How it ended"), Not(HasSubstr("would have"))));
    for (int page = 0; page < 30 && shown.find("In short") == std::string::npos; ++page) {
        shown = press(Key::Enter);
    }
    EXPECT_THAT(shown, AllOf(HasSubstr("In short"), HasSubstr("Y did not block")));
}

TEST_F(Screens, ALongCommentTakesTheGraphsPlaceInASmallWindow) {
    openReview(screens, Game::fromMoves("4453627"), {{"B", "Alexandra"}, {"Y", "Bartholomew"}});
    press(Key::Enter);
    EXPECT_THAT(look(60, 20), HasSubstr("x error"));
    type("h");
    EXPECT_THAT(look(60, 20), AllOf(HasSubstr("makes four"), Not(HasSubstr("x error"))));
    EXPECT_THAT(look(160, 50), AllOf(HasSubstr("x error"), HasSubstr("Jump between")));
}

TEST_F(Screens, WordsThatDoNotFitScroll) {
    screens.open(explanationScreen(screens, Game::fromMoves(""),
                                   {{"B", "Alexandra"}, {"Y", "Bartholomew"}}));
    EXPECT_THAT(look(60, 20), HasSubstr("Page Down"));
    terminal.handle({Key::PageDown});
    EXPECT_THAT(look(60, 20), Not(HasSubstr("can force a")));
}

TEST_F(Screens, ALegendThatDoesNotFitScrollsWithTheWords) {
    screens.open(explanationScreen(screens, Game::fromMoves("44536"), {}));
    EXPECT_THAT(press(Key::Home), HasSubstr("Page Down for more"));
    press(Key::PageDown);
    EXPECT_THAT(press(Key::PageDown), HasSubstr("pairs of empty cells"));
}

TEST_F(Screens, AReviewOpensTheAnalysisBoardAtItsMoveWithTheRestOfTheGame) {
    openReview(screens, Game::fromMoves("1717176"), {});
    press(Key::Left, 2);
    EXPECT_THAT(type("b"), HasSubstr("Move 5 of 7"));
    EXPECT_THAT(type("q"), HasSubstr("Review:"));
}

}  // namespace
}  // namespace connect4::test
