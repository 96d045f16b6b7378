#pragma once

// Ctrl-C, a closed window and a request to end stop the program at once, unless it has deferred
// them because it has a game to keep.

#include <exception>
#include <stop_token>

namespace connect4::app {

/// Such a signal came. It unwinds to main, which ends the program by that signal.
class Interrupted : public std::exception {
public:
    explicit Interrupted(int signal) : signal_(signal) {}
    int signal() const { return signal_; }

private:
    int signal_;
};

/// From now on those signals are thrown as Interrupted by the functions below. If none is reached
/// within a second, as when the output is blocked, the signal ends the program after all.
void deferEndingSignals();

void throwIfInterrupted();

/// Waits until standard input can be read.
void waitForInput();

/// Is stopped by a deferred signal.
std::stop_token interruption();

/// The result of `search`, which takes a stop token. Never one that a signal cut short.
template <class Search>
auto interruptibly(Search search) {
    auto result = search(interruption());
    throwIfInterrupted();
    return result;
}

[[noreturn]] void endBySignal(int signal);

}  // namespace connect4::app
