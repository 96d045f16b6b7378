#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace connect4::app {

/// Runs jobs one after another on a thread of its own. Its destructor stops the job that is running
/// and drops the others, so declare it after all that the jobs use.
class JobQueue {
public:
    /// A job must not throw.
    using Job = std::function<void(const std::stop_token&)>;

    /// Any thread may add a job. The `cancelled` token stops the job, or keeps it from starting.
    void add(Job job, std::stop_token cancelled = {});

private:
    void run(const std::stop_token& ending);

    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<std::pair<Job, std::stop_token>> jobs_;
    std::jthread thread_{[this](const std::stop_token& ending) { run(ending); }};
};

}  // namespace connect4::app
