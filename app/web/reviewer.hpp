#pragma once

#include <deque>
#include <future>
#include <map>
#include <optional>
#include <string>

#include "archive/saved_game.hpp"
#include "engine/engine.hpp"
#include "io/job_queue.hpp"
#include "room/allowance.hpp"
#include "web/http.hpp"

namespace connect4::app::web {

/// Reviews a room's games for pages that have no solver of their own. It works on one thread of the
/// lowest priority, so that no review holds up a move. Use it from one thread at a time.
class Reviewer {
public:
    /// The review is written for `reader`, or by default for the player who lost. Throws
    /// room::Denial if too many reviews are waiting, or have been asked for from that address.
    LaterReply review(const SavedGame& saved, std::optional<Side> reader,
                      const std::string& address, room::Time now);

private:
    /// A game's review for each reader. It is empty if the review took too long.
    using Replies = std::map<std::optional<Side>, Reply>;
    struct Job {
        std::string roomGame;
        std::shared_future<Replies> replies;
    };

    const Job& add(const SavedGame& saved, const std::string& address, room::Time now);
    Replies repliesFor(const SavedGame& saved, const std::stop_token& ending);

    /// The reviews that are waiting or were done lately, the oldest first.
    std::deque<Job> jobs_;
    room::Allowance allowance_{30, std::chrono::seconds(5)};
    Engine engine_{{.threads = 1, .memoryMegabytes = 16}};
    JobQueue queue_;
};

}  // namespace connect4::app::web
