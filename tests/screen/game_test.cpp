#include "screen/screens_fixture.hpp"
#include "support/naive_board.hpp"

namespace connect4::test {
namespace {

TEST_F(Screens, APersonKeepsTheirColourWhenTheSeatsSwap) {
    play("1212121", {{"B", "Ann"}, {"Y", "Bo"}});
    EXPECT_THAT(type("p4s"), ContainsRegex("Y  Bo.*B  Ann.*\\[Y\\]"));
    const Players loaded = games().back().players;
    EXPECT_EQ(loaded, (Players{{"Y", "Bo"}, {"B", "Ann"}}));
    EXPECT_EQ(loaded.colourOf(Side::First), Side::Second);
}

TEST_F(Screens, ABurstOfKeysIsOneMoveForAChild) {
    Players players;
    players.seatComputer(Side::Second, 1);
    play("", players);
    for (const char key : std::string(20, '1') + std::string(20, '2')) {
        screens.handle({Key::Text, std::string(1, key)});
    }
    EXPECT_THAT(look(), HasSubstr("Moves: 2"));
}

TEST_F(Screens, WithWarningsOnABurstOfLettersDoesNothing) {
    controller.apply(play::PlaySettings{.warns = true});
    play("");
    for (const char* key : {"4", "u", "n", "l"}) {
        screens.handle({Key::Text, key});
    }
    EXPECT_THAT(look(), HasSubstr("Moves: 1"));
}

TEST_F(Screens, EverySizeFits80By24WithItsKeys) {
    for (const Size size : allSizes()) {
        play(std::to_string(size.columns()), {}, size);
        for (const Abilities abilities : {ascii, Abilities()}) {
            EXPECT_THAT(
                look(80, 24, abilities),
                AllOf(HasSubstr("Moves: 1"), HasSubstr("Y to move"), HasSubstr("q menu  ? keys"),
                      ContainsRegex(" 1 +2 +3 [ 0-9]*" + std::to_string(size.columns()) + " ")))
                << size.toString();
        }
    }
}

TEST_F(Screens, TheSidesAndTheMarksDifferWithoutColour) {
    play("47345");
    EXPECT_THAT(look(), ContainsRegex(R"(\(B\) +\(B\) +\(B\) +\. +\[Y\])"));
    EXPECT_EQ(reversed(), "(B)");
    type("36");
    EXPECT_EQ(reversed(), "(B)(B)(B)(B)");
    EXPECT_TRUE(isAscii(look()));
}

TEST_F(Screens, WideAndCombiningNamesLineUp) {
    play("4", {{"B", "李明李明李明李明李明李明李明李明李明李明"}, {"Y", "q\u0301q\u0301"}});
    const std::string screen = look(80, 24, {});
    for (const std::string_view line : splitLines(screen)) {
        EXPECT_EQ(displayWidth(line), 80) << line;
    }
}

TEST_F(Screens, TheTallyFollowsNamesFromGameToGame) {
    play("473453", {{"B", "Ann"}, {"Y", "Bo"}});
    EXPECT_THAT(type("6"), ContainsRegex("Ann +1.*Bo +0.*The winner is Ann!"));
    EXPECT_THAT(type("u"), ContainsRegex("Ann +0"));
    EXPECT_THAT(type("rp"), ContainsRegex("> +Y  Bo +0.*B  Ann +1"));
}

TEST_F(Screens, HintsAndVerdictsAreOneKeyEach) {
    play("4455");
    EXPECT_THAT(type("h"), HasSubstr("You have a win in 2."));
    EXPECT_THAT(type("h"), HasSubstr("Play column 3."));
    EXPECT_EQ(countOf(type("v"), "W2 "), 2);
    EXPECT_THAT(press(Key::Enter), HasSubstr("4 4 5 5 3"));
}

TEST_F(Screens, AnAnswerThatArrivesAfterUndoIsDropped) {
    play("", againstComputer());
    screens.handle({Key::Text, "4"});
    screens.advance();
    waitForEvent(Watch::NoInput);
    screens.handle({Key::Text, "u"});
    EXPECT_THAT(look(), HasSubstr("Moves: 0"));
}

TEST_F(Screens, KeysTypedWhileDiscsFallAreKept) {
    screens.setAnimates(true);
    play("", againstComputer());
    for (const char* key : {"1", "7", "1"}) {
        screens.handle({Key::Text, key});
    }
    EXPECT_THAT(look(), ContainsRegex("1 [1-7] 7 [1-7] 1 [1-7]"));
}

TEST_F(Screens, CommandsWaitBehindColumnsTypedAhead) {
    play("", againstComputer());
    for (const char* key : {"1", "7", "1", "u", "s"}) {
        screens.handle({Key::Text, key});
    }
    look();
    EXPECT_THAT(games().back().game.moveString(), testing::MatchesRegex("1.7."));
}

TEST_F(Screens, TheComputerThinksOnWhileTheKeysAreExplained) {
    play("", againstComputer());
    screens.handle({Key::Text, "4"});
    screens.handle({Key::Text, "?"});
    EXPECT_THAT(look(), HasSubstr("Take back a move"));
    EXPECT_EQ(referee.game().moveCount(), 2);
}

TEST_F(Screens, AChildsHintWaitsForTheirTurnAndIsNoBurst) {
    controller.apply(play::PlaySettings{.warns = true});
    play("4", againstComputer());
    screens.handle({Key::Text, "h"});
    look();
    EXPECT_TRUE(referee.state().live.record().assisted);
}

TEST_F(Screens, SymbolsThatAsciiLacksBecomeBAndY) {
    play("44", {{"●", ""}, {"○", ""}});
    EXPECT_THAT(look(), AllOf(HasSubstr("(B)"), HasSubstr("[Y]")));
}

TEST_F(Screens, AWindowThatIsTooSmallSaysSoAndLosesNothing) {
    play("44");
    EXPECT_THAT(look(40, 10), HasSubstr("too small"));
    screens.handle({Key::Text, "n"});
    EXPECT_EQ(look(1, 1).size(), 2U);
    EXPECT_THAT(look(), HasSubstr("Moves: 2"));
}

TEST_F(Screens, ThePlayerIsToldOfALostStartOnlyAtTheStart) {
    Players players;
    players.seatComputer(Side::First, 10);
    play("", players);
    EXPECT_THAT(look(), HasSubstr("proven to win"));
    EXPECT_THAT(type("4"), Not(HasSubstr("proven")));
}

TEST_F(Screens, VerdictsDoNotFollowIntoAnotherGame) {
    play("4");
    type("v");
    play("", againstComputer());
    EXPECT_FALSE(referee.state().live.record().assisted);
}

TEST_F(Screens, ThreatsAndAnExplanationAreOneKeyEach) {
    Players players;
    players.seatComputer(Side::First, 1);
    play("44553", players);
    EXPECT_EQ(countOf(type("t"), " b! "), 2);
    EXPECT_EQ(countOf(type("t"), " b! "), 0);
    EXPECT_THAT(type("x"), HasSubstr("Computer wins by making two"));
    EXPECT_THAT(press(Key::Enter), HasSubstr("Y plays column 2."));
    press(Key::Left);
    EXPECT_THAT(type("6"), ContainsRegex("b! +\\(B\\) *\\(B\\) *\\(B\\) *Y\\*"));
    EXPECT_THAT(type("q"), HasSubstr("Moves: 5"));
}

TEST_F(Screens, AGameThatEndsUnderTheHelpIsSavedAtOnce) {
    choose("Settings");
    choose("Save every game");
    press(Key::Escape);
    const std::size_t before = games().size();
    play("121212");
    type("1?");
    screens.afterShowing();
    EXPECT_EQ(games().size(), before + 1);
}

}  // namespace
}  // namespace connect4::test
