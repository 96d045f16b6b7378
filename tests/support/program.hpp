#pragma once

// Drives the real program from outside.

#include <sys/types.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace connect4::test {

using Words = std::vector<std::string>;

/// How the prompt after a finished game ends.
constexpr const char* offer = "[quit] ";

/// A user's account: an empty home folder, which is also where the program starts, and an
/// environment that inherits nothing.
struct Account {
    TempFolder home;
    std::map<std::string, std::string> environment{
        {"HOME", home.path()}, {"TERM", "xterm-256color"}, {"LANG", "C.UTF-8"}};
    /// Runs in the new process just before the program does.
    std::function<void()> beforeStart;
};

struct Finished {
    /// The exit status, or minus the signal that ended the program.
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the program to its end, with no terminal.
Finished run(const Account& account, const Words& arguments, std::string_view input = "");
Finished run(const Words& arguments, std::string_view input = "");

/// "4|4|undo" as three lines of input.
std::string typed(std::string_view lines);

/// `text` without carriage returns and escape sequences.
std::string plainText(std::string_view text);

/// The program while it runs, on a pseudo-terminal or on a two-way pipe.
class Running {
public:
    enum class Link { Terminal, Pipe };

    Running(const Account& account, const Words& arguments, Link link = Link::Terminal);
    ~Running();
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;

    void send(std::string_view keys) const;

    /// Waits for `text` in the plain output that no earlier call has returned, and returns that
    /// output up to the end of `text`. Throws if it doesn't come.
    std::string expect(std::string_view text);

    /// Sends `lines`, given as for typed(), each after its prompt, which ends in `promptEnd`.
    void answer(std::string_view lines, std::string_view promptEnd = "(1-7) ");

    void signal(int number) const;

    /// Closes our end, as closing the window does.
    void hangUp();

    /// Waits for the end, and returns the status as Finished has it.
    int wait();
    int waitWithoutReading();

    /// Everything printed so far, with its escape sequences.
    const std::string& output() const { return output_; }

private:
    bool readMore();

    pid_t pid_ = -1;
    int link_ = -1;
    std::string output_;
    std::size_t returned_ = 0;
};

}  // namespace connect4::test
