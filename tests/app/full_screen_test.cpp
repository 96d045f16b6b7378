// The real program in a tmux server of the test's own.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <cstdlib>
#include <thread>

#include "support/saved_games_fixture.hpp"
#include "text/unicode.hpp"
#include "wording/invocation.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;

struct FullScreen : SavedGamesFixture {
    void TearDown() override { tmux("kill-server"); }

    std::string tmux(const std::string& arguments) const {
        const std::string output = app::shellQuoted((account.home / "tmux.out").native());
        const std::string command = fmt::format(
            "cd {} && env -u TMUX LC_ALL=C.UTF-8 SHELL=/bin/sh tmux -u -f /dev/null -S tmux.socket "
            "{} >{} 2>&1",
            app::shellQuoted(account.home.path().native()), arguments, output);
        EXPECT_EQ(std::system(command.c_str()), 0) << command;
        return readFile(account.home / "tmux.out");
    }

    /// Starts a shell with job control, and the program in it.
    void start(std::string_view arguments, std::string_view environment = "") const {
        writeFile(account.home / "start",
                  fmt::format("echo $$ >pid; exec env {} {} tui {}\n", environment,
                              app::shellQuoted(CONNECT4_PROGRAM), arguments));
        tmux(
            R"(new-session -d -x 80 -y 24 'exec env -i PATH="$PATH" HOME="$PWD" CONNECT4_FILE=games.txt LANG=C.UTF-8 TERM=screen-256color PS1=ready: bash --norc' \; set status off \; resize-window -x 80 -y 24)");
        waitFor("ready:");
        keys("'sh start' Enter");
    }

    void keys(const std::string& names) const { tmux("send-keys " + names); }

    /// As xterm reports a press and a release, counting from 1.
    void click(int x, int y) const {
        const bool extended = tmux("display -p '#{mouse_sgr_flag}'") == "1\n";
        keys(extended ? fmt::format("-l '\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m'", x, y)
                      : fmt::format("-H 1b 5b 4d 20 {0:x} {1:x} 1b 5b 4d 23 {0:x} {1:x}", 32 + x,
                                    32 + y));
    }

    template <class Look>
    static std::string waitUntil(Look look, std::string_view text) {
        std::string seen;
        for (int tries = 0; tries < 6000; ++tries) {
            seen = look();
            if (seen.find(text) != std::string::npos) {
                return seen;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        throw std::runtime_error(fmt::format("expected '{}' but saw:\n{}", text, seen));
    }

    std::string waitFor(std::string_view text) const {
        return waitUntil([&] { return tmux("capture-pane -p"); }, text);
    }

    void expectTerminalRestored() const {
        waitUntil(
            [&] { return tmux("display -p '#{alternate_on} #{mouse_any_flag} #{cursor_flag}'"); },
            "0 0 1");
        waitUntil([&] { return tmux("display -p '#{pane_current_command}'"); }, "bash");
        keys("'clear; echo status $? $(stty -a | grep -o .echo.echoe)' Enter");
        waitFor(" echo echoe");
    }
};

TEST_F(FullScreen, AWholeGameByKeysThenSaveLoadAndReview) {
    start("");
    waitFor("Two players");
    keys("Enter");
    waitFor("B to move");
    keys("Enter 7 3 Right Space 5 3 6");
    waitFor("The winner is B!");
    keys("s");
    waitFor("Saved as game 5");
    keys("l");
    waitFor("B beat Y");
    keys("Enter");
    waitFor("walked into a");
    keys("q Escape");
    waitFor("The winner is B!");
    keys("q q");
    waitFor("To load it: ");
    expectTerminalRestored();
    EXPECT_THAT(readFile(path), HasSubstr("first: B\nsecond: Y\nsize: 7x6\nmoves: 4734536\n"));
}

TEST_F(FullScreen, AWholeGameByMouse) {
    start("--no-animation");
    waitFor("Two players");
    click(52, 5);
    waitFor("B to move");
    for (const int column : {1, 7, 1, 7, 1, 7, 1}) {
        click(6 * column - 1, 12);
    }
    EXPECT_THAT(waitFor("The winner is B!"), HasSubstr("17 17 17 1"));
}

TEST_F(FullScreen, NothingIsLostFromABurstOfClicksAndUnknownKeys) {
    start("--moves 4", "TERM=xterm-256color");
    waitFor("Moves: 1");
    keys(
        "-l "
        "'\x1b[<0;5;9M\x1b[<0;5;9m\x1b[<0;11;9M\x1b[<0;11;9m\x1b[<0;17;9M\x1b[<0;17;9m\x1b[99~"
        "5\x1bx6'");
    waitFor("41 23 56");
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
    waitFor("44 1");
}

struct Signalled : FullScreen, testing::WithParamInterface<int> {};

TEST_P(Signalled, TheTerminalIsRestoredAndTheGameCanBeResumed) {
    start("--first Mia --moves 44");
    waitFor("Moves: 2");
    keys("5");
    waitFor("Moves: 3");
    kill(std::stoi(readFile(account.home / "pid")), GetParam());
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

}  // namespace
}  // namespace connect4::test
