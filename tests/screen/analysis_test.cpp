#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Screens, TheAnalysisBoardKeepsEachLineAndGoesBackToTheGame) {
    play("4455");
    EXPECT_THAT(type("b"), AllOf(HasSubstr("Analysis board"), HasSubstr("B can force a win")));
    EXPECT_THAT(type("3"), HasSubstr("column 2, row 1"));
    press(Key::Left);
    EXPECT_THAT(type("1"),
                AllOf(HasSubstr("line 2 of 2"), HasSubstr("4 4 5 5 3"), HasSubstr("4 4 5 5 1")));
    press(Key::Up);
    EXPECT_THAT(type("x"), AllOf(HasSubstr("line 1 of 2"), HasSubstr("two threats")));
    press(Key::Enter);
    EXPECT_THAT(press(Key::Enter), HasSubstr("The winner is B"));
    EXPECT_THAT(type("q"), HasSubstr("Moves: 4"));

    play("", againstComputer());
    type("b");
    EXPECT_TRUE(referee.state().live.record().assisted);
}

TEST_F(Screens, ABoardIsSetUpByDiscsAndPlayedOn) {
    choose("Get better");
    select("Analysis board");
    press(Key::Enter);
    type("e445");
    EXPECT_THAT(press(Key::Enter), HasSubstr("side has 3 discs"));
    press(Key::Backspace);
    press(Key::Tab);
    type("33");
    EXPECT_THAT(press(Key::Enter), HasSubstr("4 3 4 3"));
    type("p");
    EXPECT_EQ(referee.game().moveString(), "4343");
    EXPECT_EQ(referee.players().onlyComputer(), Side::Second);
}

}  // namespace
}  // namespace connect4::test
