#include "screen/screens.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "coach/puzzle.hpp"
#include "screen/board_pane.hpp"
#include "support/archive_fixture.hpp"
#include "support/naive_board.hpp"
#include "text/unicode.hpp"

namespace connect4::test {
namespace {

using namespace app;
using Key = Input::Key;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr Abilities ascii{false, false, false};

struct Screens : ArchiveFixture {
    std::filesystem::path journalFolder = folder / "state";
    play::Referee referee{
        GameStore(archive, Journal(journalFolder), [] { return LocalTime{march27, "12:00"}; }), {}};
    play::Thinker thinker{1};
    ScreenStack screens{referee, thinker, false};

    Screens() {
        writeFile(path, sample);
        screens.openHome(menuScreen(screens, 1));
    }

    /// Lets background work finish, and returns what is then shown.
    std::string look(int width = 80, int height = 24, Abilities abilities = ascii) {
        while (screens.advance() || screens.worker().isBusy()) {
            if (screens.worker().isBusy()) {
                waitForEvent(Watch::NoInput);
            }
        }
        Canvas canvas(width, height, abilities);
        screens.draw(canvas);
        return canvas.toString();
    }

    /// What is shown in reverse video on a terminal with no colour.
    std::string reversed() {
        Canvas canvas(80, 24, ascii);
        screens.draw(canvas);
        std::string text;
        for (int place = 0; place < 80 * 24; ++place) {
            const Canvas::Spot& spot = canvas.at(place % 80, place / 80);
            text += spot.ink.reverse ? spot.glyph : "";
        }
        return text;
    }

    std::string press(Key key, int times = 1) {
        for (int i = 0; i < times; ++i) {
            look();
            screens.handle({key});
        }
        return look();
    }

    /// Goes down the menu to that line.
    void select(std::string_view label) {
        for (int tries = 0; reversed().find(label) == std::string::npos; ++tries) {
            ASSERT_LT(tries, 30) << label;
            press(Key::Down);
        }
    }

    std::string choose(std::string_view label) {
        select(label);
        return press(Key::Enter);
    }

    std::string type(std::string_view keys) {
        for (const std::string_view key : splitCharacters(keys)) {
            look();
            screens.handle({Key::Text, std::string(key)});
        }
        return look();
    }

    void play(std::string_view moves, const Players& players = {}, Size size = {}) {
        openGame(screens, play::Start{LiveGame(Game::fromMoves(moves, size), players)});
    }

    static Players againstComputer() {
        Players players;
        players.seatComputer(Side::Second, 5);
        return players;
    }
};

TEST_F(Screens, TheMenuRemembersNamesLevelAndSettings) {
    choose("Settings");
    type("Quinn!");
    press(Key::Backspace);
    choose("Computer plays");
    choose("Columns");
    choose("Save every game");
    press(Key::Escape);
    select("Play the computer");
    EXPECT_THAT(press(Key::Left), HasSubstr("3 casual"));

    referee.apply(play::PlaySettings{});
    screens.open(menuScreen(screens, 1));
    EXPECT_THAT(choose("Play the computer"),
                AllOf(HasSubstr("B  Computer, level 3"), HasSubstr("Quinn to move"),
                      HasSubstr("1-8 drop")));
    type("q");
    EXPECT_EQ(games().back().players.second.name, "Quinn");
}

TEST_F(Screens, TheMenuRefusesEqualNames) {
    choose("Settings");
    type("Y");
    press(Key::Escape);
    EXPECT_THAT(choose("Two players"), HasSubstr("The two names must differ"));
}

TEST_F(Screens, TheWholeMenuFitsTheSmallestWindow) {
    EXPECT_THAT(look(60, 20),
                ContainsRegex("F O U R.*Playing.*host.*Saved games.*Getting better.*Help.*q quit"));
}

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
    screens.apply(play::PlaySettings{.warns = true});
    play("");
    for (const char* key : {"4", "u", "n", "l"}) {
        screens.handle({Key::Text, key});
    }
    EXPECT_THAT(look(), HasSubstr("Moves: 1"));
}

TEST_F(Screens, WithNoNameSetProgressIsOfWhoeverPlayedLast) {
    screens.referee().store().archive().save(savedGame("Cy", "Di", "43431373"));
    EXPECT_THAT(choose("Progress"), AllOf(HasSubstr("Cy"), HasSubstr("last 1 saved game")));
}

TEST_F(Screens, ALessonIsTakenAndTicked) {
    choose("Lessons");
    EXPECT_THAT(choose("Blocking"),
                AllOf(HasSubstr("Lesson 2: Blocking (1 of 5)"), HasSubstr("y!")));
    EXPECT_THAT(type(" 1"), HasSubstr("That loses."));
    EXPECT_THAT(type("3 2 4 4"), HasSubstr("Solved!"));
    EXPECT_THAT(type("  "), HasSubstr("* Blocking"));
    EXPECT_THAT(reversed(), HasSubstr("Never play under"));
}

TEST_F(Screens, TrainingPutsAnErrorRightAndProgressShowsIt) {
    archive.save(savedGame("Cy", "Di", "43431373"));
    choose("Settings");
    type("cy");
    press(Key::Escape);
    EXPECT_THAT(choose("Train"),
                AllOf(HasSubstr("Drill 1 of 6"), HasSubstr("B to play and defend")));
    EXPECT_THAT(type("3"), HasSubstr("It comes back in 3 days."));
    EXPECT_THAT(type(" h"), HasSubstr("Puzzle 2 of 6"));
    type("q");
    EXPECT_THAT(choose("Progress"),
                AllOf(HasSubstr("Puzzle rating: "), HasSubstr("Drills due: 0")));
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

TEST(BoardPane, ADiscLandsOnlyWhenTheFieldAdvances) {
    BoardPane field;
    field.drop(Game::fromMoves("444444"), true);
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    EXPECT_TRUE(field.isFalling());
    field.advance();
    EXPECT_FALSE(field.isFalling());
}

TEST_F(Screens, CommandsWaitBehindColumnsTypedAhead) {
    play("", againstComputer());
    for (const char* key : {"1", "7", "1", "u", "s"}) {
        screens.handle({Key::Text, key});
    }
    look();
    EXPECT_THAT(games().back().game.moveString(), testing::MatchesRegex("1.7."));
}

TEST_F(Screens, PlayingOnFromAReviewKeepsTheFinishedGame) {
    play("4734536");
    type("ep");
    ASSERT_EQ(Journal(journalFolder).interruptedGames().size(), 1U);
    EXPECT_TRUE(Journal(journalFolder).interruptedGames().front().current.game.isOver());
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

TEST_F(Screens, AGameThatIsLeftCanBeResumed) {
    play("445");
    type("nq");
    select("Resume");
    EXPECT_THAT(press(Key::Enter), HasSubstr("B is playing Y"));
    EXPECT_THAT(press(Key::Enter), HasSubstr("4 4 5"));
}

TEST_F(Screens, TheBrowserSearchesAndReplays) {
    screens.open(savedGamesScreen(screens));
    EXPECT_EQ(countOf(look(), "2019-"), 4);
    EXPECT_EQ(countOf(type("ann"), "2019-"), 2);
    press(Key::Backspace, 3);
    EXPECT_THAT(
        type("jose 27 March 2019"),
        AllOf(HasSubstr("Ann Lee beat Jose"), Not(HasSubstr("tied")), HasSubstr("Move 7 of 7")));
    EXPECT_THAT(press(Key::Left, 2), HasSubstr("Move 5 of 7"));
    EXPECT_THAT(press(Key::Enter), HasSubstr("Review: after move 5 of 7"));
    EXPECT_THAT(press(Key::Enter), HasSubstr("Review: after move 3 of 7"));
}

TEST_F(Screens, TheBrowserShowsDamageAndAFailedSaveKeepsTheGame) {
    writeFile(path, replaceAll(sample, "4734536", "9"));
    play("4");
    EXPECT_THAT(type("l"), HasSubstr("games.txt:7:"));
    press(Key::Escape);
    writeFile(path, "milk\n");
    EXPECT_THAT(type("s"), AllOf(HasSubstr("Not saved"), HasSubstr("Moves: 1")));
}

TEST_F(Screens, AReviewJumpsRetriesAndPlaysOn) {
    screens.open(reviewScreen(screens, Game::fromMoves("1717176"), {}));
    EXPECT_THAT(press(Key::Enter), AllOf(HasSubstr("after move 6 of 7"),
                                         HasSubstr("x error, ~ slip"), Not(HasSubstr("disc 1"))));
    EXPECT_THAT(type("2"), HasSubstr("Not that one."));
    EXPECT_THAT(type("1"), HasSubstr("Yes!"));
    EXPECT_THAT(press(Key::Up, 9), HasSubstr("after move 0 of 7"));
    EXPECT_THAT(type("p"), HasSubstr("Computer, level 10"));
}

TEST_F(Screens, AReviewSumsUpOnlyAfterItsLessons) {
    screens.open(reviewScreen(screens, Game::fromMoves("1717161"), {}));
    std::string shown = look();
    EXPECT_THAT(shown, AllOf(HasSubstr("How it ended"), Not(HasSubstr("would have"))));
    for (int page = 0; page < 30 && shown.find("In short") == std::string::npos; ++page) {
        shown = press(Key::Enter);
    }
    EXPECT_THAT(shown, AllOf(HasSubstr("In short"), HasSubstr("Y did not block")));
}

TEST_F(Screens, ALongCommentTakesTheGraphsPlaceInASmallWindow) {
    screens.open(reviewScreen(screens, Game::fromMoves("4453627"),
                              {{"B", "Alexandra"}, {"Y", "Bartholomew"}}));
    press(Key::Enter);
    EXPECT_THAT(look(60, 20), HasSubstr("x error"));
    type("h");
    EXPECT_THAT(look(60, 20), AllOf(HasSubstr("makes four"), Not(HasSubstr("x error"))));
    EXPECT_THAT(look(160, 50), AllOf(HasSubstr("x error"), HasSubstr("Jump between")));
}

TEST_F(Screens, APuzzleIsSolvedOnTheSameBoard) {
    screens.open(exerciseScreen(screens, endlessPuzzles(5, {2})));
    EXPECT_THAT(look(), HasSubstr("to play and win in 2"));
    EXPECT_THAT(type(std::to_string(generatePuzzle(5, {2}).solution)), HasSubstr("Right."));
    EXPECT_THAT(type("h "), HasSubstr("Solved!"));
    EXPECT_THAT(type("+"), HasSubstr("to play and win in 3"));
}

TEST_F(Screens, StatisticsHelpAndKeys) {
    select("Statistics");
    EXPECT_THAT(press(Key::Enter), HasSubstr("Head to head"));
    type("q");
    EXPECT_THAT(choose("Help"), HasSubstr("Four in a row wins"));
    play("");
    EXPECT_THAT(type("?"), HasSubstr("Turn animation off or on"));
}

TEST_F(Screens, ANameMayHoldAQuestionMarkAndEnterStaysOnIt) {
    choose("Settings");
    press(Key::Enter);
    type("Who?");
    EXPECT_THAT(press(Key::Enter), ContainsRegex("Your name +Who\\? .*Other name +\\(none\\)"));
    screens.open(savedGamesScreen(screens));
    EXPECT_THAT(type("Who?"), HasSubstr("Search: Who?_"));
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
    EXPECT_THAT(type("x"), ContainsRegex("Y1 +\\(B\\) +\\(B\\) +\\(B\\) +B2"));
    EXPECT_THAT(press(Key::Enter), HasSubstr("Disc 1:"));
    press(Key::Left);
    EXPECT_THAT(type("6"), ContainsRegex("B2 +\\(B\\) +\\(B\\) +\\(B\\) +Y1"));
    EXPECT_THAT(type("q"), HasSubstr("Moves: 5"));
}

TEST_F(Screens, ReviewAndBrowserHaveRoundDiscsAt80By24) {
    screens.open(savedGamesScreen(screens));
    press(Key::Down, 4);
    EXPECT_THAT(look(80, 24, {}), HasSubstr("▗▅▆▅▖"));
    press(Key::Tab);
    EXPECT_THAT(look(80, 24, {}), AllOf(HasSubstr("▗▅▆▅▖"), HasSubstr("How it ended")));
}

TEST_F(Screens, WordsThatDoNotFitScroll) {
    screens.open(explanationScreen(screens, Game::fromMoves(""),
                                   {{"B", "Alexandra"}, {"Y", "Bartholomew"}}));
    EXPECT_THAT(look(60, 20), HasSubstr("Page Down"));
    screens.handle({Key::PageDown});
    EXPECT_THAT(look(60, 20), Not(HasSubstr("can force a")));
}

TEST(BoardPane, AWinIsCelebratedOnlyWithAnimation) {
    for (const bool animate : {true, false}) {
        BoardPane pane;
        pane.drop(Game::fromMoves("1717171"), animate);
        pane.celebrate();
        bool confetti = false;
        while (pane.isMoving() && !confetti) {
            pane.advance();
            Canvas canvas(80, 24, ascii);
            pane.drawConfetti(canvas);
            confetti = canvas.toString().find('*') != std::string::npos;
        }
        EXPECT_EQ(confetti, animate);
    }
}

TEST_F(Screens, ALegendThatDoesNotFitScrollsWithTheWords) {
    screens.open(explanationScreen(screens, Game::fromMoves("44536"), {}));
    EXPECT_THAT(press(Key::Home), HasSubstr("Page Down for more"));
    press(Key::PageDown);
    EXPECT_THAT(press(Key::PageDown), HasSubstr("pairs of empty cells"));
}

TEST_F(Screens, TheAnalysisBoardKeepsEachLineAndGoesBackToTheGame) {
    play("4455");
    EXPECT_THAT(type("b"), AllOf(HasSubstr("Analysis board"), HasSubstr("B can force a win")));
    EXPECT_THAT(type("3"), HasSubstr("column 2, row 1"));
    press(Key::Left);
    EXPECT_THAT(type("1"),
                AllOf(HasSubstr("line 2 of 2"), HasSubstr("4 4 5 5 3"), HasSubstr("4 4 5 5 1")));
    press(Key::Up);
    EXPECT_THAT(type("x"), AllOf(HasSubstr("line 1 of 2"), HasSubstr("has threats")));
    press(Key::Enter);
    EXPECT_THAT(press(Key::Enter), HasSubstr("The winner is B"));
    EXPECT_THAT(type("q"), HasSubstr("Moves: 4"));

    play("", againstComputer());
    type("b");
    EXPECT_TRUE(referee.state().live.record().assisted);
}

TEST_F(Screens, ABoardIsSetUpByDiscsAndPlayedOn) {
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

TEST_F(Screens, APasteIntoTheMenuOpensItsPositionOrSaysWhatIsWrong) {
    screens.handle({Key::Paste, testData("positions/floating.txt")});
    EXPECT_THAT(look(), HasSubstr("No game reaches"));
    screens.handle({Key::Paste, "....\r....\r....\r.xo.\r"});
    EXPECT_THAT(look(), AllOf(HasSubstr("Move 2 of 2"), HasSubstr("1-4 move")));
}

TEST_F(Screens, AReviewOpensTheAnalysisBoardAtItsMoveWithTheRestOfTheGame) {
    screens.open(reviewScreen(screens, Game::fromMoves("1717176"), {}));
    press(Key::Left, 2);
    EXPECT_THAT(type("b"), HasSubstr("Move 5 of 7"));
    EXPECT_THAT(type("q"), HasSubstr("Review:"));
}

}  // namespace
}  // namespace connect4::test
