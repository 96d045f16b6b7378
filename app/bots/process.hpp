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

/// A child program on three pipes. It has a session of its own, so that it can't reach our terminal
/// and all that it starts ends with it, or with us.
class Process {
public:
    using Moment = std::chrono::steady_clock::time_point;

    /// How many processes fit at once within this program's limits on descriptors and processes.
    static int mostAtOnce();

    /// `setting` is NAME=VALUE, for its environment. Throws std::system_error.
    Process(std::vector<std::string> command, std::string setting);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { end(); }

    /// It never waits: what the program won't read is dropped.
    void write(std::string_view text) const;

    /// Waits for some of its output. Empty if there is none by the deadline, or it has ended.
    std::string read(Moment deadline, const std::stop_token& stop = {});
    bool hasClosedOutput() const { return !output_.isOpen(); }

    /// Closes its input, gives it a moment to go if `patiently`, and kills it. Returns its status
    /// as waitpid() gives it.
    int end(bool patiently = true);

    /// The last few KB of its standard error, as they came.
    const std::string& errorOutput() const { return errorOutput_; }

private:
    /// Waits until the shell is about to run the program. False if the shell ended before that.
    bool awaitStart();
    /// Reads what is ready on both pipes, and returns the output.
    std::string readOnce(Moment deadline);

    pid_t pid_ = 0;
    int status_ = 0;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    Descriptor lifeline_;
    std::string errorOutput_;
    Bell bell_;
};

}  // namespace connect4::app
