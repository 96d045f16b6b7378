#include "web/reviewer.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <memory>

#include "api/page_json.hpp"
#include "review/story.hpp"
#include "room/rooms.hpp"
#include "web/room_json.hpp"

namespace connect4::app::web {
namespace {

bool isReady(const auto& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

LaterReply Reviewer::review(const SavedGame& saved, std::optional<Side> reader,
                            const std::string& address, room::Time now) {
    // The server may only have been busy, so a review that failed can be asked for again.
    std::erase_if(jobs_,
                  [](const Job& job) { return isReady(job.replies) && job.replies.get().empty(); });
    const auto known = std::ranges::find(jobs_, saved.roomGame, &Job::roomGame);
    const Job& job = known != jobs_.end() ? *known : add(saved, address, now);
    return [replies = job.replies, reader]() -> std::optional<Reply> {
        if (!isReady(replies)) {
            return std::nullopt;
        }
        return replies.get().empty()
                   ? errorReply(409, "The server could not review that game in time.")
                   : replies.get().at(reader);
    };
}

const Reviewer::Job& Reviewer::add(const SavedGame& saved, const std::string& address,
                                   room::Time now) {
    constexpr std::ptrdiff_t mostWaiting = 16;
    constexpr std::size_t mostJobs = 48;
    const auto isWaiting = [](const Job& job) { return !isReady(job.replies); };
    if (std::ranges::count_if(jobs_, isWaiting) >= mostWaiting || !allowance_.spend(address, now)) {
        throw room::Denial(room::Denial::Kind::TooSoon,
                           "The server is busy with other reviews. Try again in a minute.");
    }
    if (jobs_.size() == mostJobs) {
        jobs_.pop_front();
    }
    const auto promise = std::make_shared<std::promise<Replies>>();
    jobs_.push_back({saved.roomGame, promise->get_future()});
    queue_.add([this, saved, promise](const std::stop_token& ending) {
        promise->set_value(repliesFor(saved, ending));
    });
    return jobs_.back();
}

Reviewer::Replies Reviewer::repliesFor(const SavedGame& saved, const std::stop_token& ending) {
    // On Linux the priority holds for this one thread, and for those that it starts.
    setpriority(PRIO_PROCESS, 0, 19);
    std::stop_source stop;
    const std::stop_callback onEnding(ending, [&] { stop.request_stop(); });
    std::future<Review> search = std::async(
        std::launch::async, [&] { return reviewGame(engine_, saved, stop.get_token()); });
    if (search.wait_for(std::chrono::seconds(20)) == std::future_status::timeout) {
        stop.request_stop();
    }
    const Review review = search.get();
    if (stop.stop_requested()) {
        return {};
    }
    Replies replies;
    for (const std::optional<Side> reader :
         {std::optional<Side>(), {Side::First}, {Side::Second}}) {
        replies[reader] = jsonReply(api::reviewJson(storyOf(saved, review, reader)).dump());
    }
    return replies;
}

}  // namespace connect4::app::web
