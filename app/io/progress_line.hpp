#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace connect4::app {

/// While it exists and standard error is a terminal, shows a line there about work that has lasted
/// over a second, and takes it away again.
class ProgressLine {
public:
    /// `describe` is called on another thread.
    explicit ProgressLine(std::function<std::string()> describe);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Runs `output`, which may print, with the line out of its way.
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
