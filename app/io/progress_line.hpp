#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace connect4::app {

/// Shows the progress of work that lasts over a second, in one line on standard error if that is a
/// terminal. The destructor erases the line.
class ProgressLine {
public:
    /// `describe` is called on another thread.
    explicit ProgressLine(std::function<std::string()> describe);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Erases the line and runs `output`, which may print. The line comes back a moment later.
    void interrupt(const std::function<void()>& output);

private:
    void run(const std::stop_token& stop);
    void erase();

    std::function<std::string()> describe_;
    std::mutex mutex_;
    std::condition_variable_any timer_;
    std::size_t shownLength_ = 0;
    std::jthread thread_;
};

}  // namespace connect4::app
