#pragma once

#include <exception>

namespace connect4::app {

/// Ctrl-C, a closed window or a request to end came while the program was waiting. It unwinds to
/// main, which ends the program by that signal.
class Interrupted : public std::exception {
public:
    explicit Interrupted(int signal) : signal_(signal) {}
    int signal() const { return signal_; }

private:
    int signal_;
};

/// Waits until standard input can be read. Throws Interrupted. At any other time those signals end
/// the program at once, so no work needs to poll for them.
void waitForInput();

/// While it lives, such a signal is kept for waitForInput(), as if that had already begun.
class HeldSignals {
public:
    HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals();
};

[[noreturn]] void endBySignal(int signal);

}  // namespace connect4::app
