#pragma once

#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace connect4::app {

/// Does one slow job at a time in the background, so that keys are always answered.
class Worker {
public:
    /// A job returns what is to be done with its result on the main thread.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const std::stop_token&)>;

    /// `wake` is called from the background when there is something to deliver.
    explicit Worker(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Cancels any job before it.
    void start(Job job);

    /// Stops the job. Its result is dropped, even if it is ready.
    void cancel();

    /// Runs the delivery of a finished job, or throws what the job threw.
    void deliver();

    bool isBusy() const { return thread_.joinable(); }

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    Delivery delivery_;
    std::jthread thread_;
};

}  // namespace connect4::app
