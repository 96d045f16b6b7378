#pragma once

#include <sys/types.h>

#include <chrono>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "io/bell.hpp"
#include "storage/descriptor.hpp"

namespace connect4::app {

/// A child program whose standard streams are pipes to us. It has a session of its own, so it can't
/// reach our terminal, and every process that it starts is killed when it is ended or we end.
class Process {
public:
    using Moment = std::chrono::steady_clock::time_point;

    /// How many processes fit at once within this program's limits on descriptors and processes.
    static int mostAtOnce();

    /// `setting` is a NAME=VALUE for the child's environment. Throws std::system_error.
    Process(std::vector<std::string> command, const std::string& setting);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { end(); }

    /// Never waits: text that does not fit in the pipe is dropped.
    void write(std::string_view text) const;

    /// Waits for some output. Returns "" if none comes by the deadline, or the child has ended.
    std::string read(Moment deadline, const std::stop_token& stop = {});
    bool hasClosedOutput() const { return !output_.isOpen(); }

    /// Kills the child. If `patiently`, this first closes the child's input and gives it a moment
    /// to exit by itself. The first call returns the status that waitpid() gives.
    int end(bool patiently = true);

    /// The last few KB of the child's standard error, not yet made safe to show.
    const std::string& errorOutput() const { return errorOutput_; }

private:
    /// Waits until the shell is about to run the program. False if the shell ended before that.
    bool awaitStart();
    /// Reads what is ready on both pipes, and returns the output.
    std::string readOnce(Moment deadline);

    pid_t pid_ = 0;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    Descriptor lifeline_;
    std::string errorOutput_;
    Bell bell_;
};

}  // namespace connect4::app
