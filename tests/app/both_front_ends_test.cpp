// The same evenings, played through the line game and through the full screen.

#include <gmock/gmock.h>

#include <map>

#include "storage/storage.hpp"
#include "support/tmux_fixture.hpp"
#include "text/unicode.hpp"

namespace connect4::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

enum class FrontEnd { Line, Screen };

struct BothFrontEnds : TmuxFixture, testing::WithParamInterface<FrontEnd> {
    static bool isLine() { return GetParam() == FrontEnd::Line; }

    /// Each of the two as the front end needs it.
    static std::string either(const char* line, const char* screen) {
        return isLine() ? line : screen;
    }

    void start(const std::string& options) const {
        launch(either("", "tui --no-animation ") + options);
        waitFor(either("which column", "to move"));
    }

    /// Columns, and the line game's words.
    void play(std::string_view words) const {
        static const std::map<std::string_view, std::string> screenKeys{
            {"undo", "u"},  {"redo", "r"}, {"hint", "h"},     {"save", "s"},
            {"again", "p"}, {"quit", "q"}, {"verdicts", "v"}, {"threats", "t"}};
        std::string names;
        for (const std::string_view word : splitWords(words)) {
            const auto key = screenKeys.find(word);
            names += isLine() ? fmt::format(" '{}' Enter", word == "verdicts" ? "hint on" : word)
                              : ' ' + (key == screenKeys.end() ? std::string(word) : key->second);
        }
        keys(names);
    }

    void resume(const std::string& options) const {
        launch(either("resume ", "tui ") + options);
        if (!isLine()) {
            clickOn("Saved games");
            clickOn("Resume");
            waitFor(" is playing ");
            keys("Enter");
        }
        waitFor(either("which column", "to move"));
    }

    /// Plays a whole run, and returns the saved games that it leaves.
    std::string recordsOf(const std::string& options, std::string_view words) const {
        writeFile(path, "");
        start(options + " --save");
        play(std::string(words) + " quit");
        expectTerminalRestored();
        return readFile(path);
    }
};

TEST_P(BothFrontEnds, EachGameOfAnEveningIsSavedWithItsSeats) {
    EXPECT_THAT(recordsOf("--first Ann --second Bo", "1 2 1 2 9 1 5 undo 2 1 again 4 4 undo redo"),
                ContainsRegex("first: Ann\nsecond: Bo\nsize: 7x6\nmoves: 1212121\nresult: first\n.*"
                              "first: Bo\nsecond: Ann\n.*moves: 44\nresult: unfinished\nend\n$"));
}

TEST_P(BothFrontEnds, AGameSavedAndThenInterruptedCanBeResumed) {
    start("--first Ann --moves 445");
    play("save");
    waitFor("Saved as game 5");
    keys("C-c");
    waitFor("To come back to this game: ");
    waitForShell();
    resume("");
    play("1 save");
    waitFor("Saved again as game 5");
    EXPECT_THAT(readFile(path), EndsWith("moves: 4451\nopening: 3\nresult: unfinished\nend\n"));
}

TEST_P(BothFrontEnds, ABotCanBePlayed) {
    EXPECT_THAT(recordsOf("--bot 'while read -r moves; do echo 1; done'", "4 4 undo 4 4 4"),
                ContainsRegex("second: Bot\n.*moves: 4141414\nresult: first\n"));
}

TEST_P(BothFrontEnds, AChildIsWarnedOfALossAtOnce) {
    start("--warn --moves 434313");
    play("7");
    waitFor("Careful! Y has three");
}

TEST_P(BothFrontEnds, TheLevelThatFitsSaysWhereItStandsAndIsRemembered) {
    start("--level auto --first Ann --moves 121212");
    waitFor("level 2.0");
    play("1");
    waitFor("goes up to");
    play("quit");
    expectTerminalRestored();
    start("--level auto --first ANN");
    waitFor("level 3.2");
}

TEST_P(BothFrontEnds, EveryEndingSignalSaves) {
    for (const int number : {SIGINT, SIGQUIT, SIGHUP, SIGTERM}) {
        writeFile(path, "");
        start("--save --moves 445");
        signal(number);
        expectTerminalRestored();
        EXPECT_THAT(readFile(path), HasSubstr("moves: 445\n")) << number;
    }
}

TEST_P(BothFrontEnds, AResumedGameIsSavedToItsOwnFileUnlessAnotherIsNamed) {
    start("--first Ann --moves 445 --file club.txt");
    keys("C-c");
    expectTerminalRestored();
    resume("");
    play("save");
    waitFor("Saved as game 1");
    keys("C-c");
    EXPECT_THAT(replaceAll(waitFor("To come back"), "\n", ""), ContainsRegex("--file.*club.txt"));
    expectTerminalRestored();
    EXPECT_THAT(readFile(account.home / "club.txt"), HasSubstr("moves: 445\n"));
    EXPECT_EQ(readFile(path), sample);

    resume("--file other.txt");
    play("save");
    waitFor("Saved as game 1 in other.txt");
}

TEST_P(BothFrontEnds, AWaitForALockIsAnnouncedAndFurtherSignalsDoNotLoseTheSave) {
    {
        const auto otherProgram = fileStorage()->lock(path);
        start("--save --moves 445");
        signal(SIGHUP);
        waitFor("for another program to finish with games.txt");
        signal(SIGHUP);
        signal(SIGTERM);
        // Longer than anything else is given once a signal has come.
        std::this_thread::sleep_for(std::chrono::milliseconds(1200));
    }
    expectTerminalRestored();
    EXPECT_THAT(readFile(path), HasSubstr("moves: 445\n"));
}

TEST_P(BothFrontEnds, CtrlCGivesUpAWaitForALockAndKeepsTheGame) {
    const auto otherProgram = fileStorage()->lock(path);
    start("--first Ann --save --moves 445");
    play("save");
    waitFor("Ctrl-C gives up");
    keys("C-c");
    EXPECT_THAT(waitFor("To come back"), HasSubstr("not saved"));
    waitForShell();
    EXPECT_THAT(connect4({"resume"}).out, HasSubstr(". . . B B . ."));
}

TEST_P(BothFrontEnds, AResultIsShownBeforeItsSaveWaits) {
    const auto otherProgram = fileStorage()->lock(path);
    start("--save --moves 171717");
    play("1");
    EXPECT_THAT(waitFor("Ctrl-C gives up"), HasSubstr("The winner is B!"));
    keys("C-c");
}

TEST_P(BothFrontEnds, AGameThatCannotBeKeptCanStillBeSetUpAgain) {
    launch(either("", "tui ") + "--moves 445", "XDG_STATE_HOME=" + path.string());
    waitFor(either("which column", "to move"));
    play("quit");
    waitFor("To get it back: ");
}

TEST_P(BothFrontEnds, TheTallyFollowsAPlayerWithNoNameToTheOtherSeat) {
    start("--level 1 --moves 171717");
    play("1");
    waitFor(either("Wins so far: B 1, Computer 0.", "The winner is B!"));
    play("again");
    EXPECT_THAT(waitFor(either("Computer 0, Y 1.", "B to move")),
                ContainsRegex(either("Computer 0, Y 1", "Y  Computer, level 1 +0.*Player B +1")));
}

TEST_P(BothFrontEnds, AnyHelpMakesAGameAssisted) {
    EXPECT_THAT(recordsOf("--level 10", "4 4"), Not(HasSubstr("assisted")));
    for (const char* words : {"4 hint", "4 threats", "verdicts 4", "4 4 undo"}) {
        EXPECT_THAT(recordsOf("--level 10", words), HasSubstr("assisted: yes")) << words;
    }
    EXPECT_THAT(recordsOf("--level 10 --moves 414141", "4"),
                ContainsRegex("assisted: yes.*result: first"));
}

TEST_P(BothFrontEnds, ASeededGameIsTheSameWhateverElseIsAsked) {
    const std::string options = "--level 7 --seed 1 --size 6x5";
    EXPECT_THAT(recordsOf(options, "3 4 2 5 undo"), HasSubstr("moves: 334521\n"));
    EXPECT_THAT(recordsOf(options, "verdicts 3 hint 1 undo 4 hint hint 2 5 undo"),
                HasSubstr("moves: 334521\n"));
}

TEST_P(BothFrontEnds, TheDailyPuzzleAndOnesOwnCanBePlayed) {
    const auto openPuzzle = [&](const std::string& options, const std::string& menuKeys) {
        launch(isLine() ? "puzzle " + options : "tui");
        if (!isLine()) {
            waitFor("Two players");
            keys(menuKeys);
        }
    };
    const std::string daily = connect4({"puzzle", "--daily", "--json"}).out;
    openPuzzle("--daily", "Up Up Up Enter Down Right Enter");
    waitFor("to play and win in");
    play(daily.substr(daily.find("solution") + 10, 1));
    waitFor("Right");
    keys("C-c");
    expectTerminalRestored();

    connect4({"--first", "Bo", "--size", "8x7", "--moves", "878787", "--save"}, typed("6"));
    writeFile(account.home / "games.progress.txt", "connect4 progress v1\nname: bo\n");
    openPuzzle("--mine bo", "Up Up Up Enter Down Right Right Enter");
    waitFor("B to play and win in 1");
    play("8");
    waitFor("Solved!");
}

INSTANTIATE_TEST_SUITE_P(Evenings, BothFrontEnds, testing::Values(FrontEnd::Line, FrontEnd::Screen),
                         [](const auto& each) { return each.index == 0 ? "Line" : "Screen"; });

}  // namespace
}  // namespace connect4::test
