#include "io/signals.hpp"

#include <sys/select.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace connect4::app {
namespace {

constexpr std::array endingSignals{SIGINT, SIGHUP, SIGTERM};

volatile std::sig_atomic_t received = 0;

void noteSignal(int signal) {
    received = signal;
}

/// Leaves alone a signal that is ignored, as under nohup.
void handleEndingSignals(void (*handler)(int)) {
    for (const int signal : endingSignals) {
        if (std::signal(signal, handler) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

/// `how` is SIG_BLOCK or SIG_UNBLOCK.
void maskEndingSignals(int how) {
    sigset_t ending;
    sigemptyset(&ending);
    for (const int signal : endingSignals) {
        sigaddset(&ending, signal);
    }
    pthread_sigmask(how, &ending, nullptr);
}

}  // namespace

HeldSignals::HeldSignals() {
    maskEndingSignals(SIG_BLOCK);
}

HeldSignals::~HeldSignals() {
    maskEndingSignals(SIG_UNBLOCK);
}

void waitForInput() {
    // Blocked except inside pselect, so that none slips in between the check and the wait.
    maskEndingSignals(SIG_BLOCK);
    sigset_t none;
    sigemptyset(&none);
    handleEndingSignals(noteSignal);
    fd_set input;
    do {
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
    } while (pselect(1, &input, nullptr, nullptr, nullptr, &none) < 0 && errno == EINTR &&
             received == 0);
    maskEndingSignals(SIG_UNBLOCK);
    handleEndingSignals(SIG_DFL);
    if (received != 0) {
        throw Interrupted(received);
    }
}

void endBySignal(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    _exit(128 + signal);
}

}  // namespace connect4::app
