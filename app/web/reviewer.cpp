#include "web/reviewer.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <future>
#include <map>

#include "api/page_json.hpp"
#include "review/story.hpp"
#include "web/room_json.hpp"

namespace connect4::app::web {

struct Reviewer::Job {
    SavedGame saved;
    /// For each reader. It is empty until the job is done.
    std::map<std::optional<Side>, Reply> replies = {};
};

namespace {

constexpr std::ptrdiff_t mostWaiting = 16;
constexpr std::size_t mostJobs = 48;
constexpr std::chrono::seconds longestReview(20);

bool isWaiting(const std::shared_ptr<Reviewer::Job>& job) {
    return job->replies.empty();
}

std::map<std::optional<Side>, Reply> repliesFor(const SavedGame& saved, Engine& engine,
                                                const std::stop_token& ending) {
    std::stop_source stop;
    const std::stop_callback onEnding(ending, [&] { stop.request_stop(); });
    std::future<Review> search =
        std::async(std::launch::async, [&] { return reviewGame(engine, saved, stop.get_token()); });
    if (search.wait_for(longestReview) == std::future_status::timeout) {
        stop.request_stop();
    }
    const Review review = search.get();
    std::map<std::optional<Side>, Reply> replies;
    for (const std::optional<Side> reader :
         {std::optional<Side>(), {Side::First}, {Side::Second}}) {
        replies[reader] = stop.stop_requested()
                              ? errorReply(409, "The server could not review that game in time.")
                              : jsonReply(api::reviewJson(storyOf(saved, review, reader)).dump());
    }
    return replies;
}

}  // namespace

std::shared_ptr<Reviewer::Job> Reviewer::find(const SavedGame& saved) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(
        jobs_, [&](const auto& job) { return job->saved.roomGame == saved.roomGame; });
    return found == jobs_.end() ? nullptr : *found;
}

std::shared_ptr<Reviewer::Job> Reviewer::add(const SavedGame& saved) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count_if(jobs_, isWaiting) >= mostWaiting) {
        return nullptr;
    }
    if (jobs_.size() == mostJobs) {
        jobs_.pop_front();
    }
    if (!worker_.joinable()) {
        worker_ = std::jthread([this](const std::stop_token& ending) { work(ending); });
    }
    added_.notify_one();
    return jobs_.emplace_back(std::make_shared<Job>(Job{saved}));
}

std::optional<Reply> Reviewer::replyTo(const Job& job, std::optional<Side> reader) {
    const std::scoped_lock lock(mutex_);
    return job.replies.empty() ? std::nullopt : std::optional(job.replies.at(reader));
}

void Reviewer::work(const std::stop_token& ending) {
    // On Linux this holds for the one thread, and for those that it starts.
    setpriority(PRIO_PROCESS, 0, 19);
    Engine engine({.threads = 1, .memoryMegabytes = 16});
    std::unique_lock lock(mutex_);
    while (added_.wait(lock, ending, [&] { return std::ranges::any_of(jobs_, isWaiting); }) &&
           !ending.stop_requested()) {
        const std::shared_ptr<Job> job = *std::ranges::find_if(jobs_, isWaiting);
        lock.unlock();
        auto replies = repliesFor(job->saved, engine, ending);
        lock.lock();
        job->replies = std::move(replies);
        // The server may only have been busy, so a review that failed can be asked for again.
        if (job->replies.begin()->second.status != 200) {
            jobs_.remove(job);
        }
    }
}

}  // namespace connect4::app::web
