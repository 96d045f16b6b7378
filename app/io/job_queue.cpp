#include "io/job_queue.hpp"

namespace connect4::app {

void JobQueue::add(Job job, std::stop_token cancelled) {
    const std::scoped_lock lock(mutex_);
    jobs_.emplace_back(std::move(job), std::move(cancelled));
    added_.notify_one();
}

void JobQueue::run(const std::stop_token& ending) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!added_.wait(lock, ending, [&] { return !jobs_.empty(); })) {
            return;
        }
        const auto [job, cancelled] = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        std::stop_source stop;
        const std::stop_callback onCancel(cancelled, [&] { stop.request_stop(); });
        const std::stop_callback onEnding(ending, [&] { stop.request_stop(); });
        if (!stop.stop_requested()) {
            job(stop.get_token());
        }
    }
}

}  // namespace connect4::app
