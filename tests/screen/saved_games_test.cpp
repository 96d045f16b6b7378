#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Screens, AGameThatIsLeftCanBeResumed) {
    play("445");
    type("nq");
    choose("Saved games");
    select("Resume");
    EXPECT_THAT(press(Key::Enter), HasSubstr("B is playing Y"));
    EXPECT_THAT(press(Key::Enter), HasSubstr("4 4 5"));
}

TEST_F(Screens, TheBrowserSearchesAndReplays) {
    openSavedGames(screens);
    EXPECT_EQ(countOf(look(), "2019-"), 4);
    EXPECT_EQ(countOf(type("ann"), "2019-"), 2);
    press(Key::Backspace, 3);
    EXPECT_THAT(
        type("jose 27 March 2019"),
        AllOf(HasSubstr("Ann Lee beat Jose"), Not(HasSubstr("tied")), HasSubstr("Move 7 of 7")));
    EXPECT_THAT(press(Key::Left, 2), HasSubstr("Move 5 of 7"));
    EXPECT_THAT(press(Key::Enter), HasSubstr("Review for Jose"));
}

TEST_F(Screens, ASaveAsksForNamesSoThatTheWinnerFindsTheGame) {
    play("1212121");
    EXPECT_THAT(type("s"), HasSubstr("Player B, what is your name?"));
    screens.handle({Key::Paste, "\u2068Mi\u200fa\u2069"});
    EXPECT_THAT(press(Key::Enter), HasSubstr("Player Y, what is your name?"));
    type("mia");
    EXPECT_THAT(press(Key::Enter), HasSubstr("The two names must differ"));
    press(Key::Backspace, 3);
    EXPECT_THAT(press(Key::Enter), HasSubstr("Saved as game 5"));
    EXPECT_EQ(games().back().keyName(), "Mia");
    EXPECT_THAT(type("p1212121s"), HasSubstr("Player Y, what is your name?"));
    EXPECT_THAT(press(Key::Escape), HasSubstr("The winner is Y!"));
    EXPECT_EQ(games().size(), 5U);
}

TEST_F(Screens, AGameThatIsSavedUnaskedIsSafeFirstAndThenNamed) {
    controller.apply(play::PlaySettings{.autoSave = true});
    play("1212121");
    screens.afterShowing();
    EXPECT_EQ(games().at(4).keyName(), "B");
    EXPECT_THAT(type("p"), AllOf(HasSubstr("Enter go on"), Not(HasSubstr("play again"))));
    screens.afterShowing();
    type("Mia");
    press(Key::Enter, 2);
    EXPECT_EQ(games().size(), 5U);
    EXPECT_EQ(games().at(4).keyName(), "Mia");
    type("p1212121");
    screens.afterShowing();
    EXPECT_FALSE(screens.afterShowing());
}

TEST_F(Screens, TheBrowserShowsDamageAndAFailedSaveKeepsTheGame) {
    writeFile(path, replaceAll(sample, "4734536", "9"));
    play("4", {{"B", "Ann"}});
    EXPECT_THAT(type("l"), HasSubstr("games.txt:7:"));
    press(Key::Escape);
    writeFile(path, "milk\n");
    EXPECT_THAT(type("s"), AllOf(HasSubstr("Not saved"), HasSubstr("Moves: 1")));
}

TEST_F(Screens, ReviewingTheLiveGameFromTheBrowserIsHelp) {
    play("", againstComputer());
    type("4sl");
    EXPECT_FALSE(games().back().assisted);
    press(Key::Tab);
    type("q");
    press(Key::Escape);
    type("s");
    EXPECT_TRUE(games().back().assisted);
}

TEST_F(Screens, ReviewAndBrowserHaveRoundDiscsAt80By24) {
    openSavedGames(screens);
    press(Key::Down, 4);
    EXPECT_THAT(look(80, 24, {}), HasSubstr("▗▅▆▅▖"));
    press(Key::Tab);
    EXPECT_THAT(look(80, 24, {}), AllOf(HasSubstr("▗▅▆▅▖"), HasSubstr("You played column 4")));
}

}  // namespace
}  // namespace connect4::test
