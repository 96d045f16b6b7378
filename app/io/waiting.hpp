#pragma once

// The main thread sleeps only here, so that it wakes for whichever comes first:
// input, a signal, a finished search, a friend, or the time.

#include <chrono>
#include <exception>
#include <functional>
#include <optional>

namespace connect4::app {

/// A signal has asked the program to end. This unwinds to main, which then ends by that signal.
class Interrupted : public std::exception {};

/// From now on Ctrl-C, Ctrl-\, a closed window and a request to end don't stop the program at once:
/// the next wait throws Interrupted, so that a game can be kept and the terminal restored. Output
/// that is still blocked a second after such a signal is thrown away.
void catchEndingSignals();

/// True if one of those signals has come.
bool isInterrupted();
void throwIfInterrupted();
/// Sleeps until one of those signals comes, and throws Interrupted.
[[noreturn]] void waitUntilInterrupted();

/// If one of those signals has come, raises it again to end the program.
void endIfSignalled();

/// How often Ctrl-C has been pressed while signals were caught.
int ctrlCPresses();

/// Ends the present or the next waitForEvent(). Any thread may call it.
void wake();

enum class Watch { Input, NoInput };

/// `Closed`: a read won't block, but may find nothing because the other end has gone.
enum class Readiness { Nothing, Input, Closed };

/// Sleeps until something happens, and returns the state of standard input. Throws Interrupted.
Readiness waitForEvent(Watch watch, std::optional<std::chrono::milliseconds> timeout = {});

/// Returns true once a wait for input is to be given up. Whoever makes it true must call wake().
using GiveUp = std::function<bool()>;

/// Returns true once standard input can be read, or false if `giveUp` holds first. Throws
/// Interrupted.
bool waitForInput(const GiveUp& giveUp);

/// Something that has changed the terminal's modes. While one exists, waitForEvent() handles Ctrl-Z
/// and a new window size through it.
class TerminalUser {
public:
    TerminalUser(const TerminalUser&) = delete;
    TerminalUser& operator=(const TerminalUser&) = delete;

    /// Puts the terminal back as the shell expects it.
    virtual void release() = 0;
    /// Sets the terminal's modes again and redraws, when the program continues after Ctrl-Z.
    virtual void reclaim() = 0;
    virtual void resize() = 0;

protected:
    TerminalUser();
    ~TerminalUser();
};

}  // namespace connect4::app
