#include "io/signals.hpp"

#include <sys/select.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

namespace connect4::app {
namespace {

constexpr std::array endingSignals{SIGINT, SIGHUP, SIGTERM};

std::atomic<int> received = 0;
std::atomic<bool> alarmIsSet = false;
// Searches only poll it. With no callback to run or wait for, a handler can safely stop it.
std::stop_source stopSource;

void noteSignal(int signal) {
    received = signal;
    stopSource.request_stop();
    if (!alarmIsSet.exchange(true)) {
        alarm(1);
    }
}

}  // namespace

void deferEndingSignals() {
    std::signal(SIGALRM,
                [](int /*alarm*/) { endBySignal(received != 0 ? received.load() : SIGALRM); });
    for (const int signal : endingSignals) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(signal, noteSignal) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

void throwIfInterrupted() {
    if (received != 0) {
        // Saving to a large file may take longer than the alarm allows.
        alarm(0);
        alarmIsSet = false;
        throw Interrupted(received);
    }
}

void waitForInput() {
    // Blocked except inside pselect, so that none slips in between the check and the wait.
    sigset_t ending;
    sigset_t before;
    sigemptyset(&ending);
    for (const int signal : endingSignals) {
        sigaddset(&ending, signal);
    }
    pthread_sigmask(SIG_BLOCK, &ending, &before);
    fd_set input;
    do {
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
    } while (received == 0 && pselect(1, &input, nullptr, nullptr, nullptr, &before) < 0 &&
             errno == EINTR);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    throwIfInterrupted();
}

std::stop_token interruption() {
    return stopSource.get_token();
}

void endBySignal(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    _exit(128 + signal);
}

}  // namespace connect4::app
