#include <gmock/gmock.h>

#include "support/tmux_fixture.hpp"
#include "text/unicode.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct FullScreen : TmuxFixture {
    void start(const std::string& arguments, std::string_view environment = "") const {
        launch("tui " + arguments, environment);
    }

    void paste(const std::string& text) const {
        writeFile(account.home / "pasted", text);
        tmux("load-buffer pasted \\; paste-buffer -p");
    }
};

TEST_F(FullScreen, AWholeGameByKeysThenSaveLoadAndReview) {
    start("");
    waitFor("Two players");
    keys("Down Enter");
    waitFor("B to move");
    keys("Enter 7 3 Right Space 5 3 6");
    waitFor("The winner is B!");
    keys("s M i a Enter Enter");
    waitFor("Saved as game 5");
    keys("l");
    waitFor("Mia beat Y");
    keys("Enter");
    waitFor("You played column 4");
    keys("Enter");
    waitFor("What followed");
    keys("q Escape");
    waitFor("The winner is Mia!");
    keys("q q");
    waitFor("To load it: ");
    expectTerminalRestored();
    EXPECT_THAT(readFile(path), HasSubstr("first: Mia\nsecond: Y\nsize: 7x6\nmoves: 4734536\n"));
}

TEST_F(FullScreen, AWholeGameByMouse) {
    start("--no-animation");
    clickOn("Two players");
    waitFor("B to move");
    for (const int column : {1, 7, 1, 7, 1, 7, 1}) {
        click(6 * column - 1, 12);
    }
    EXPECT_THAT(waitFor("The winner is B!"), HasSubstr("1 7 1 7 1 7 1"));
}

TEST_F(FullScreen, NothingIsLostFromABurstOfClicksAndUnknownKeys) {
    start("--moves 4", "TERM=xterm-256color");
    waitFor("Moves: 1");
    keys(
        "-l "
        "'\x1b[<0;5;9M\x1b[<0;5;9m\x1b[<0;11;9M\x1b[<0;11;9m\x1b[<0;17;9M\x1b[<0;17;9m\x1b[99~"
        "5\x1bx6'");
    waitFor("4 1 2 3 5 6");
}

TEST_F(FullScreen, ClicksThatArriveTogetherKeepTheirOrder) {
    start("--moves 4", "TERM=xterm-256color");
    waitFor("Moves: 1");
    std::string clicks;
    for (const int column : {1, 2, 3, 5, 6, 7, 1, 2, 3, 5}) {
        clicks += fmt::format("\x1b[<0;{0};9M\x1b[<0;{0};9m", 6 * column - 1);
    }
    keys("-l '" + clicks + "'");
    waitFor("4 1 2 3 5 6 7 1 2 3 5");
}

TEST_F(FullScreen, ResizingRedraws) {
    start("--moves 44");
    waitFor("Moves: 2");
    tmux("resize-window -x 30 -y 8");
    waitFor("too small");
    tmux("resize-window -x 160 -y 50");
    waitFor("4           5           6");
    waitFor("Moves: 2");
}

TEST_F(FullScreen, CtrlZRestoresTheTerminalAndFgGoesOn) {
    start("--moves 44");
    waitFor("Moves: 2");
    keys("C-z");
    expectTerminalRestored();
    keys("fg Enter");
    waitFor("Moves: 2");
    click(5, 12);
    waitFor("4 4 1");
}

struct Signalled : FullScreen, testing::WithParamInterface<int> {};

TEST_P(Signalled, TheTerminalIsRestoredAndTheGameCanBeResumed) {
    start("--first Mia --moves 44");
    waitFor("Moves: 2");
    keys("5");
    waitFor("Moves: 3");
    signal(GetParam());
    expectTerminalRestored();
    EXPECT_THAT(connect4({"resume"}).out, HasSubstr(". . . B B . .\n\nPlayer Y"));
}

INSTANTIATE_TEST_SUITE_P(FullScreen, Signalled, testing::Values(SIGINT, SIGTERM, SIGHUP, SIGQUIT));

TEST_F(FullScreen, ASaveThatFailsAtCtrlCIsReported) {
    start("--save --moves 44 --file missing/games.txt");
    waitFor("Moves: 2");
    keys("C-c");
    waitFor("a game was not saved");
}

TEST_F(FullScreen, ALocaleThatIsNotInstalledAndAnUnknownXtermGetAscii) {
    start("--moves 44", "LANG=xx_XX.UTF-8 TERM=xterm-unheard-of");
    EXPECT_TRUE(isAscii(waitFor("(B)")));
}

TEST_F(FullScreen, ADumbTerminalGetsTheLineGame) {
    start("", "TERM=dumb");
    EXPECT_THAT(waitFor("which column"), HasSubstr("can't do full screen"));
}

TEST_F(FullScreen, ATerminalWithNoDescriptionGetsTheFullScreen) {
    start("--moves 44", "TERM=newer-than-terminfo");
    waitFor("Moves: 2");
    keys("Left Enter");
    waitFor("4 4 3");
}

TEST_F(FullScreen, TheNumberPadPlays) {
    // xterm's description has names for some of these keys, and screen's for none.
    for (const char* terminal : {"TERM=xterm-256color", "TERM=screen-256color", "TERM=vt100"}) {
        start("--moves 1", terminal);
        waitFor("Moves: 1");
        keys("-l '\x1bOt\x1bOM\x1bOq\x1bOr\x1bOs\x1bOu\x1bOv\x1bOw'");
        waitFor("1 4 4 1 2 3 5 6 7");
        keys("q");
        expectTerminalRestored();
    }
}

TEST_F(FullScreen, PastedTextIsNeverKeysAndGoesOnlyIntoALineOfText) {
    start("--moves 44");
    waitFor("Moves: 2");
    paste("see you at 5\nq\ntouch pasted-into-the-shell\n");
    paste("5");
    keys("1");
    waitFor("4 4 1");
    EXPECT_EQ(readFile(path), sample);
    keys("l");
    paste("José\n");
    EXPECT_THAT(waitFor("Search: José _"), Not(HasSubstr("Review:")));
}

TEST_F(FullScreen, WhatIsTypedAfterQuitDoesNotReachTheShell) {
    start("--moves 44");
    waitFor("Moves: 2");
    keys("-l 'qtouch reached\n'");
    expectTerminalRestored();
    EXPECT_FALSE(std::filesystem::exists(account.home / "reached"));
}

TEST_F(FullScreen, AKeyThatArrivesInTwoPartsIsOneKey) {
    // Far longer than the usual wait, to show that the variable is heeded.
    start("--moves 44", "ESCDELAY=30000");
    waitFor("Moves: 2");
    for (const auto& [first, rest] : {std::pair{"\x1b", "OD"}, {"\x1b[", "D"}, {"\x1b[9", "9~"}}) {
        keys(fmt::format("-l '{}'", first));
        std::this_thread::sleep_for(std::chrono::milliseconds(400));
        keys(fmt::format("-l '{}'", rest));
    }
    keys("Enter");
    EXPECT_THAT(waitFor("4 4 2"), Not(HasSubstr("no column")));
}

TEST_F(FullScreen, YellowIsYellowWithDirectColour) {
    writeFile(account.home / "direct.src",
              "direct|direct colour, RGB, colors#0x1000000, pairs#0x10000,\n"
              " setaf=\\E[38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
              " setab=\\E[48;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
              " use=screen,\n");
    keys("'tic -x -o terminfo direct.src' Enter");
    start("--moves 44", "TERMINFO=terminfo TERM=direct");
    waitFor("Moves: 2");
    EXPECT_THAT(tmux("capture-pane -p -e"), HasSubstr("48;2;255;215;0m"));
}

TEST_F(FullScreen, CtrlLRedraws) {
    start("--moves 44");
    waitFor("Moves: 2");
    const std::string terminal(trim(tmux("display -p '#{pane_tty}'")));
    writeFile(terminal, "\x1b[2J\x1b[Hnoise");
    waitFor("noise");
    keys("C-l");
    EXPECT_THAT(waitFor("Moves: 2"), Not(HasSubstr("noise")));
}

TEST(StoppedScreen, ASignalStillSavesAndEndsIt) {
    const Account account;
    Running game(account, {"tui", "--save", "--moves", "44", "--file", "games.txt"});
    game.expect("Moves");
    game.send("5");
    TmuxFixture::waitUntil(
        [&] {
            std::string journals;
            for (const auto& entry :
                 std::filesystem::directory_iterator(account.home / ".local/state/connect4")) {
                journals += entry.path().extension() == ".txt" ? readFile(entry.path()) : "";
            }
            return journals;
        },
        "moves: 445\n");
    // Ctrl-S stops the output, so the redrawing of Ctrl-L blocks.
    game.send("\x13\x0c");
    game.signal(SIGTERM);
    EXPECT_EQ(game.waitWithoutReading(), -SIGTERM);
    EXPECT_THAT(readFile(account.home / "games.txt"), HasSubstr("moves: 445\n"));
}

TEST_F(FullScreen, APasteThatNeverEndsDoesNotDisableTheKeys) {
    start("--moves 44");
    waitFor("Moves: 2");
    keys("-l '\x1b[200~'");
    std::this_thread::sleep_for(std::chrono::milliseconds(3000));
    keys("5");
    waitFor("Moves: 3");
}

using LinePrompt = TmuxFixture;

TEST_F(LinePrompt, StillShowsWhatIsTypedAfterAResizeAndCtrlZ) {
    launch("");
    waitFor("(1-7)");
    tmux("resize-window -x 100 -y 30");
    keys("a b c BSpace BSpace x");
    waitFor("(1-7) ax\n");
    keys("C-z");
    expectTerminalRestored();
    keys("fg Enter");
    waitFor("(1-7) ax\n");
    keys("BSpace y");
    waitFor("(1-7) ay\n");
}

TEST_F(FullScreen, ABoardFromAChatIsPastedIntoTheAnalysisBoard) {
    start("--moves 4");
    keys("b");
    waitFor("Analysis board");
    paste(testData("positions/emoji.txt"));
    waitFor("Move 7 of 7");
}

}  // namespace
}  // namespace connect4::test
