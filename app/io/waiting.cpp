#include "io/waiting.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cassert>
#include <cerrno>
#include <csignal>

#include "io/bell.hpp"

namespace connect4::app {
namespace {

using SignalAction = struct sigaction;

const Bell& bell() {
    static const Bell instance;
    return instance;
}

// Signal handlers can reach nothing but globals.
std::atomic<int> endingSignal = 0;
std::atomic<int> interrupts = 0;
std::atomic<bool> suspendIsDue = false;
std::atomic<bool> resizeIsDue = false;
TerminalUser* terminalUser = nullptr;

void onSignal(int signal) {
    const int savedErrno = errno;
    if (signal == SIGTSTP || signal == SIGWINCH) {
        (signal == SIGTSTP ? suspendIsDue : resizeIsDue) = true;
    } else {
        interrupts += signal == SIGINT ? 1 : 0;
        if (endingSignal.exchange(signal) == 0) {
            alarm(1);
        }
    }
    bell().ring();
    errno = savedErrno;
}

/// ncurses, libedit and print() all retry a write until it works. So that the program can end, this
/// redirects a blocked stream to /dev/null.
void discardBlockedOutput(int /*signal*/) {
    const int savedErrno = errno;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        if (pollfd writable{stream, POLLOUT, 0}; poll(&writable, 1, 0) == 0) {
            if (const int nowhere = open("/dev/null", O_WRONLY); nowhere >= 0) {
                dup2(nowhere, stream);
                close(nowhere);
            }
        }
    }
    alarm(1);
    errno = savedErrno;
}

/// Sets a signal's handler, unless the signal is ignored, as it is under nohup.
void handleSignal(int signal, void (*handler)(int), int flags = 0) {
    SignalAction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) {
        action.sa_handler = handler;
        action.sa_flags = flags;
        sigaction(signal, &action, nullptr);
    }
}

void serveTerminalUser() {
    if (suspendIsDue.exchange(false)) {
        terminalUser->release();
        handleSignal(SIGTSTP, SIG_DFL);
        std::raise(SIGTSTP);
        // A stopped job that is killed must not take the terminal back from the shell.
        throwIfInterrupted();
        handleSignal(SIGTSTP, onSignal, SA_RESTART);
        terminalUser->reclaim();
        resizeIsDue = true;
    }
    if (resizeIsDue.exchange(false)) {
        terminalUser->resize();
    }
}

}  // namespace

void catchEndingSignals() {
    bell();  // This constructs the bell, which a signal handler could not do safely.
    handleSignal(SIGALRM, discardBlockedOutput, SA_RESTART);
    for (const int signal : {SIGINT, SIGQUIT, SIGHUP, SIGTERM}) {
        handleSignal(signal, onSignal);
    }
}

bool isInterrupted() {
    return endingSignal != 0;
}

void throwIfInterrupted() {
    if (isInterrupted()) {
        throw Interrupted();
    }
}

void waitUntilInterrupted() {
    while (true) {
        waitForEvent(Watch::NoInput);
    }
}

void endIfSignalled() {
    if (const int signal = endingSignal; signal != 0) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

int ctrlCPresses() {
    return interrupts;
}

void wake() {
    bell().ring();
}

Readiness waitForEvent(Watch watch, std::optional<std::chrono::milliseconds> timeout) {
    throwIfInterrupted();
    std::array watched{pollfd{watch == Watch::Input ? STDIN_FILENO : -1, POLLIN, 0},
                       bell().watch()};
    poll(watched.data(), watched.size(), timeout ? static_cast<int>(timeout->count()) : -1);
    bell().silence();
    throwIfInterrupted();
    if (terminalUser != nullptr && (suspendIsDue || resizeIsDue)) {
        serveTerminalUser();
        return Readiness::Nothing;
    }
    if (watched[0].revents == 0) {
        return Readiness::Nothing;
    }
    return watched[0].revents == POLLIN ? Readiness::Input : Readiness::Closed;
}

bool waitForInput(const GiveUp& giveUp) {
    while (true) {
        const bool givesUp = giveUp && giveUp();
        const auto timeout = givesUp ? std::optional(std::chrono::milliseconds(0)) : std::nullopt;
        if (waitForEvent(Watch::Input, timeout) != Readiness::Nothing) {
            return true;
        }
        if (givesUp) {
            return false;
        }
    }
}

TerminalUser::TerminalUser() {
    assert(terminalUser == nullptr);
    terminalUser = this;
    catchEndingSignals();
    handleSignal(SIGTSTP, onSignal, SA_RESTART);
    handleSignal(SIGWINCH, onSignal, SA_RESTART);
}

TerminalUser::~TerminalUser() {
    terminalUser = nullptr;
    handleSignal(SIGTSTP, SIG_DFL);
    handleSignal(SIGWINCH, SIG_DFL);
    if (suspendIsDue.exchange(false)) {
        std::raise(SIGTSTP);
    }
}

}  // namespace connect4::app
