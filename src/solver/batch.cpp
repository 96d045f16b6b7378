#include "solver/batch.hpp"

#include <algorithm>
#include <utility>

#include "solver/next_beta.hpp"
#include "solver/platform.hpp"

namespace connect4::search {

/// Stops a search when the budget is spent, or another thread has answered it.
class Batch::JobMonitor final : public Monitor {
public:
    JobMonitor(Batch& batch, Job& job, int beta) : batch_(batch), job_(job), beta_(beta) {}

    bool shouldStop(std::uint64_t nodes) override {
        job_.nodes += nodes;
        batch_.nodes_ += nodes;
        lookForStop();
        const ScoreRange known = job_.known;
        return known.lowest >= beta_ || known.highest < beta_ || batch_.isOutOfBudget(job_);
    }

private:
    Batch& batch_;
    Job& job_;
    int beta_;
};

void Batch::add(const Game& game, ScoreRange known) {
    jobs_.emplace_back(&game, known);
}

bool Batch::reportSettled() {
    const std::scoped_lock lock(mutex_);
    for (; !failed_ && reported_ < jobs_.size() && !betaFor(jobs_[reported_]); ++reported_) {
        try {
            report_(reported_, jobs_[reported_].known);
        } catch (...) {
            failure_ = std::current_exception();
            failed_ = true;
        }
    }
    return !failed_ && reported_ < jobs_.size();
}

void Batch::work(Searcher& searcher) {
    while (reportSettled()) {
        Job& job = nextJob();
        while (const std::optional<int> beta = betaFor(job)) {
            JobMonitor monitor(*this, job, *beta);
            const ScoreRange proven = searcher.searchNullWindow(job.game->moves(), *beta, monitor);
            const std::scoped_lock lock(mutex_);
            job.known = proven.narrowedBy(job.known);
        }
    }
}

void Batch::rethrowFailure() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

Batch::Job& Batch::nextJob() {
    const std::scoped_lock lock(mutex_);
    return jobs_[started_ < jobs_.size() ? started_++ : std::min(reported_, jobs_.size() - 1)];
}

bool Batch::isOutOfBudget(const Job& job) const {
    return failed_ || job.nodes >= limits_.nodes || limits_.stop.stop_requested() ||
           std::chrono::steady_clock::now() >= limits_.deadline;
}

std::optional<int> Batch::betaFor(const Job& job) const {
    return isOutOfBudget(job) ? std::nullopt : nextBeta(*job.game, job.known, limits_);
}

}  // namespace connect4::search
