#pragma once

#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>
#include <type_traits>
#include <utility>

#include "io/waiting.hpp"

namespace connect4::app {

/// Does one slow job at a time in the background, so that keys and signals are always answered.
class Worker {
public:
    /// A job returns what is to be done with its result on the main thread.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const std::stop_token&)>;

    /// `whenDone` is called on a job's thread, to wake the one that calls deliver().
    explicit Worker(std::function<void()> whenDone) : whenDone_(std::move(whenDone)) {}

    /// Starts a job, and cancels the one that is running.
    void start(Job job);

    /// Starts `search` as a job, whose result deliver() hands to `take`.
    template <class Search, class Take>
    void start(const Search& search, const Take& take) {
        start([search, take](const std::stop_token& stop) mutable -> Delivery {
            return [take, found = search(stop)] { take(found); };
        });
    }

    /// Stops the job. Its result is dropped, even if it is ready.
    void cancel();

    /// Runs the delivery of a finished job, or throws what the job threw.
    void deliver();

    bool isBusy() const { return thread_.joinable(); }

private:
    std::function<void()> whenDone_;
    std::future<Delivery> delivery_;
    std::jthread thread_;
};

/// Runs `search`, which takes a stop token, in the background and returns its result. Throws
/// Interrupted if a signal comes first.
template <class Search>
auto waitFor(Search search) {
    std::optional<std::invoke_result_t<Search, std::stop_token>> result;
    Worker worker(wake);
    worker.start([&](const std::stop_token& stop) {
        result.emplace(search(stop));
        return [] {};
    });
    while (worker.isBusy()) {
        waitForEvent(Watch::NoInput);
        worker.deliver();
    }
    return std::move(*result);
}

}  // namespace connect4::app
