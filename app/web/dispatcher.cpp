#include "web/dispatcher.hpp"

#include <utility>

#include "wording/game_words.hpp"

namespace connect4::app::web {

Dispatcher::Dispatcher(api::Service& service, std::function<void()> wake)
    : service_(service),
      wake_(std::move(wake)),
      searcher_([this](const std::stop_token& ending) { searchInTurn(ending); }) {}

void Dispatcher::add(Job job) {
    const std::scoped_lock lock(mutex_);
    arrivals_.push_back(std::move(job));
    wake_();
}

void Dispatcher::serve() {
    std::unique_lock lock(mutex_);
    const Queue<api::Finish> finishes = std::exchange(finishes_, {});
    std::deque<Job> due = std::exchange(arrivals_, {});
    lock.unlock();

    for (const auto& [job, finish] : finishes) {
        if (!job.stop.stop_requested()) {
            job.deliver(200, finish());
        }
    }
    for (Job& job : due) {
        take(std::move(job));
    }
}

void Dispatcher::take(Job job) {
    if (job.stop.stop_requested()) {
        return;
    }
    api::Outcome outcome;
    try {
        outcome = job.take(service_);
    } catch (const std::runtime_error& error) {
        job.deliver(409, asSentence(error.what()) + '\n');
        return;
    }
    if (auto* const reply = std::get_if<std::string>(&outcome)) {
        job.deliver(200, std::move(*reply));
        return;
    }
    const std::scoped_lock lock(mutex_);
    std::erase_if(searches_, [](const auto& old) { return old.first.stop.stop_requested(); });
    searches_.emplace_back(std::move(job), std::get<api::Search>(std::move(outcome)));
    searchAdded_.notify_one();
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
