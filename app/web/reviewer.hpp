#pragma once

#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "archive/saved_game.hpp"
#include "web/http.hpp"

namespace connect4::app::web {

/// Reviews a room's games for pages that have no solver of their own. It works on one thread, which
/// gives way to every other, so that no review holds up a move. Any thread may use it.
class Reviewer {
public:
    struct Job;

    /// The job for that game, if it is waiting or was done lately. Otherwise it is null.
    std::shared_ptr<Job> find(const SavedGame& saved);
    /// It is null if too many are waiting.
    std::shared_ptr<Job> add(const SavedGame& saved);
    /// The review is written for `reader`, or by default for the player who lost.
    /// There is none until the job is done.
    std::optional<Reply> replyTo(const Job& job, std::optional<Side> reader);

private:
    void work(const std::stop_token& ending);

    std::mutex mutex_;
    std::condition_variable_any added_;
    /// The oldest comes first.
    std::list<std::shared_ptr<Job>> jobs_;
    // It comes last, because it uses the rest. It is started for the first job.
    std::jthread worker_;
};

}  // namespace connect4::app::web
