#include "web/dispatcher.hpp"

#include <algorithm>
#include <utility>

#include "wording/game_words.hpp"

namespace connect4::app::web {

Dispatcher::Dispatcher(api::Service& service, std::function<void()> wake,
                       std::chrono::milliseconds newsWait)
    : service_(service),
      wake_(std::move(wake)),
      newsWait_(newsWait),
      searcher_([this](const std::stop_token& ending) { searchInTurn(ending); }) {}

void Dispatcher::add(Job job) {
    const std::scoped_lock lock(mutex_);
    arrivals_.push_back(std::move(job));
    wake_();
}

Clock::time_point Dispatcher::serve(std::chrono::milliseconds delay) {
    if (service_.games().catchUp()) {
        retakeParked();
        return Clock::now();  // The news may change the caller's delay.
    }
    std::unique_lock lock(mutex_);
    const Queue<api::Finish> finishes = std::exchange(finishes_, {});
    std::deque<Job> due;
    for (; !arrivals_.empty() && arrivals_.front().arrived + delay <= Clock::now();
         arrivals_.pop_front()) {
        due.push_back(std::move(arrivals_.front()));
    }
    const Clock::time_point nextDue =
        arrivals_.empty() ? Clock::time_point::max() : arrivals_.front().arrived + delay;
    lock.unlock();

    for (const auto& [job, finish] : finishes) {
        if (!job.stop.stop_requested()) {
            job.deliver(200, finish());
        }
    }
    for (Job& job : due) {
        take(std::move(job), true);
    }
    // Any of those may have changed the friend's game.
    retakeParked();
    return parked_.empty() ? nextDue : std::min(nextDue, parked_.front().arrived + newsWait_);
}

void Dispatcher::take(Job job, bool mayWait) {
    if (job.stop.stop_requested()) {
        return;
    }
    api::Outcome outcome;
    try {
        outcome = job.take(service_, mayWait);
    } catch (const std::runtime_error& error) {
        job.deliver(409, asSentence(error.what()) + '\n');
        return;
    }
    if (auto* const reply = std::get_if<std::string>(&outcome)) {
        job.deliver(200, std::move(*reply));
    } else if (auto* const search = std::get_if<api::Search>(&outcome)) {
        const std::scoped_lock lock(mutex_);
        std::erase_if(searches_, [](const auto& old) { return old.first.stop.stop_requested(); });
        searches_.emplace_back(std::move(job), std::move(*search));
        searchAdded_.notify_one();
    } else {
        parked_.push_back(std::move(job));
    }
}

void Dispatcher::retakeParked() {
    // A closed tab's request goes on waiting, so the oldest make room.
    constexpr std::size_t mostParked = 32;
    for (std::deque<Job> jobs = std::exchange(parked_, {}); !jobs.empty(); jobs.pop_front()) {
        const bool mayWait =
            jobs.size() <= mostParked && Clock::now() < jobs.front().arrived + newsWait_;
        take(std::move(jobs.front()), mayWait);
    }
}

void Dispatcher::searchInTurn(const std::stop_token& ending) {
    std::unique_lock lock(mutex_);
    while (searchAdded_.wait(lock, ending, [&] { return !searches_.empty(); }) &&
           !ending.stop_requested()) {
        auto [job, search] = std::move(searches_.front());
        searches_.pop_front();
        if (job.stop.stop_requested()) {
            continue;
        }
        lock.unlock();
        std::stop_source stop;
        const std::stop_callback onCancel(job.stop, [&] { stop.request_stop(); });
        const std::stop_callback onEnding(ending, [&] { stop.request_stop(); });
        api::Finish finish = search(stop.get_token());
        lock.lock();
        finishes_.emplace_back(std::move(job), std::move(finish));
        wake_();
    }
}

}  // namespace connect4::app::web
