#include "bots/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <tuple>
#include <utility>

namespace connect4::app {
namespace {

constexpr std::size_t errorBytesKept = 4096;

/// Makes a pipe, puts our end of it in `ours`, and returns the child's end. Our end doesn't block.
Descriptor openPipe(Descriptor& ours, bool weWrite) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "could not make a pipe");
    }
    ours = Descriptor(ends.at(weWrite ? 1 : 0));
    fcntl(ours.number(), F_SETFL, O_NONBLOCK);
    return Descriptor(ends.at(weWrite ? 0 : 1));
}

/// Reads what is ready, and closes the pipe once all of its data has been read.
std::string readSome(Descriptor& pipe) {
    std::array<char, errorBytesKept> bytes{};
    const ssize_t count = ::read(pipe.number(), bytes.data(), bytes.size());
    if (count == 0) {
        pipe.close();
    }
    return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

}  // namespace

int Process::mostAtOnce() {
    // A process takes five descriptors, and four more while it starts. With its watcher and what
    // the program itself starts, it counts as several processes too.
    constexpr rlim_t each = 8;
    constexpr rlim_t keptForUs = 32;
    rlim_t room = rlim_t{1} << 20;
    for (const auto resource : {RLIMIT_NOFILE, RLIMIT_NPROC}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0) {
            room = std::min(room, limit.rlim_cur);
        }
    }
    return static_cast<int>((std::max(room, keptForUs) - keptForUs) / each);
}

Process::Process(std::vector<std::string> command, const std::string& setting) {
    // The shell first starts a watcher, which waits on descriptor 3. That pipe, the lifeline,
    // closes when we end, even by kill -9, and the watcher then kills the whole process group. The
    // shell's empty line tells awaitStart() that the watcher could be started.
    constexpr const char* script =
        R"(( (trap '' HUP INT TERM; read -r _ <&3; kill -KILL 0) & ) <&- >&- 2>&- )"
        R"(&& echo && export "$1" && shift && exec "$@" 3<&-)";
    command.insert(command.begin(), {"/bin/sh", "-c", script, "sh", setting});
    std::array streams{openPipe(input_, true), openPipe(output_, false), openPipe(errors_, false),
                       openPipe(lifeline_, true)};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; const Descriptor& stream : streams) {
        posix_spawn_file_actions_adddup2(&actions, stream.number(), number++);
    }
    // Without this, the signals that we ignore would stay ignored in the child.
    sigset_t everySignal;
    sigfillset(&everySignal);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &everySignal);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    const int error = posix_spawnp(&pid_, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "could not run " + command[0]);
    }
    std::ranges::for_each(streams, &Descriptor::close);
    if (!awaitStart()) {
        end(false);
        throw std::system_error(EAGAIN, std::generic_category(), "could not start a process");
    }
}

bool Process::awaitStart() {
    char byte = 0;
    ssize_t count = -1;
    while (count < 0) {
        std::array watched{pollfd{output_.number(), POLLIN, 0}};
        pollUntil(watched, Moment::max());
        count = ::read(output_.number(), &byte, 1);
    }
    return count == 1;
}

void Process::write(std::string_view text) const {
    std::ignore = ::write(input_.number(), text.data(), text.size());
}

std::string Process::read(Moment deadline, const std::stop_token& stop) {
    const std::stop_callback wakeUp(stop, [this] { bell_.ring(); });
    // The first look doesn't wait, because nothing would end a wait on pipes that are closed.
    std::string text = readOnce({});
    while (text.empty() && output_.isOpen() && !stop.stop_requested() &&
           Moment::clock::now() < deadline) {
        text = readOnce(deadline);
    }
    return text;
}

std::string Process::readOnce(Moment deadline) {
    std::array watched{pollfd{output_.number(), POLLIN, 0}, pollfd{errors_.number(), POLLIN, 0},
                       bell_.watch()};
    pollUntil(watched, deadline);
    if (watched[2].revents != 0) {
        bell_.silence();
    }
    if (watched[1].revents != 0) {
        errorOutput_ += readSome(errors_);
        errorOutput_.erase(0, errorOutput_.size() - std::min(errorOutput_.size(), errorBytesKept));
    }
    return watched[0].revents != 0 ? readSome(output_) : "";
}

int Process::end(bool patiently) {
    constexpr std::chrono::milliseconds moment(250);
    const auto drain = [&] {
        const Moment deadline = Moment::clock::now() + moment;
        while ((output_.isOpen() || errors_.isOpen()) && Moment::clock::now() < deadline) {
            readOnce(deadline);
        }
    };
    int status = 0;
    if (const pid_t pid = std::exchange(pid_, 0); pid != 0) {
        if (patiently) {
            input_.close();
            drain();
        }
        killpg(pid, SIGKILL);
        drain();
        while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
        }
    }
    return status;
}

}  // namespace connect4::app
