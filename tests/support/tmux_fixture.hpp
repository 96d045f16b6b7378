#pragma once

#include <fmt/format.h>

#include <csignal>
#include <cstdlib>
#include <thread>

#include "support/saved_games_fixture.hpp"
#include "text/unicode.hpp"
#include "wording/invocation.hpp"

namespace connect4::test {

/// The real program in a tmux server of the test's own.
struct TmuxFixture : SavedGamesFixture {
    /// Starts a shell with job control.
    void SetUp() override {
        tmux(
            R"(new-session -d -x 80 -y 24 'exec env -i PATH="$PATH" HOME="$PWD" CONNECT4_FILE=games.txt LANG=C.UTF-8 TERM=screen-256color PS1=ready: bash --norc' \; set status off \; resize-window -x 80 -y 24)");
        waitFor("ready:");
    }

    void TearDown() override {
        // Outright: a hang-up that meets LeakSanitizer's check at exit leaves the program spinning.
        if (tmux("display -p '#{pane_current_command}'") == "connect4\n") {
            signal(SIGKILL);
        }
        tmux("kill-server");
    }

    std::string tmux(const std::string& arguments) const {
        const std::string output = app::shellQuoted((account.home / "tmux.out").native());
        const std::string command = fmt::format(
            "cd {} && env -u TMUX LC_ALL=C.UTF-8 SHELL=/bin/sh tmux -u -f /dev/null -S tmux.socket "
            "{} >{} 2>&1",
            app::shellQuoted(account.home.path().native()), arguments, output);
        EXPECT_EQ(std::system(command.c_str()), 0) << command;
        return readFile(account.home / "tmux.out");
    }

    /// Starts the program in the shell.
    void launch(std::string_view arguments, std::string_view environment = "") const {
        writeFile(account.home / "start",
                  fmt::format("ulimit -c 0; echo $$ >pid; exec env {} {} {}\n", environment,
                              app::shellQuoted(CONNECT4_PROGRAM), arguments));
        keys("'clear; sh start' Enter");
    }

    void signal(int number) const { kill(std::stoi(readFile(account.home / "pid")), number); }

    void keys(const std::string& names) const { tmux("send-keys " + names); }

    /// As xterm reports a press and a release, counting from 1.
    void click(int x, int y) const {
        const bool extended = tmux("display -p '#{mouse_sgr_flag}'") == "1\n";
        keys(extended ? fmt::format("-l '\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m'", x, y)
                      : fmt::format("-H 1b 5b 4d 20 {0:x} {1:x} 1b 5b 4d 23 {0:x} {1:x}", 32 + x,
                                    32 + y));
    }

    void clickOn(std::string_view text) const {
        const std::string screen = waitFor(text);
        const std::string_view before = std::string_view(screen).substr(0, screen.find(text));
        click(displayWidth(before.substr(before.rfind('\n') + 1)) + 1, countOf(before, "\n") + 1);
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

    void waitForShell() const {
        waitUntil([&] { return tmux("display -p '#{pane_current_command}'"); }, "bash");
    }

    void expectTerminalRestored() const {
        waitUntil(
            [&] { return tmux("display -p '#{alternate_on} #{mouse_any_flag} #{cursor_flag}'"); },
            "0 0 1");
        waitForShell();
        keys("'clear; echo status $? $(stty -a | grep -o .echo.echoe)' Enter");
        waitFor(" echo echoe");
    }
};

}  // namespace connect4::test
