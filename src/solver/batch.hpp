#pragma once

#include <connect4/solver.hpp>

#include <atomic>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>

#include "solver/searcher.hpp"

namespace connect4::search {

/// Games to solve on any number of threads. Each thread takes a game of its own while there are
/// any, and then joins the earliest one that is unfinished.
class Batch {
public:
    using Report = std::function<void(std::size_t, ScoreRange)>;

    /// All the arguments, and the games added, must outlive the batch.
    Batch(const SearchLimits& limits, const Report& report, std::atomic<std::uint64_t>& nodes)
        : limits_(limits), report_(report), nodes_(nodes) {}

    void add(const Game& game, ScoreRange known);

    /// Reports the games at the front that need no more search. True if any game is unreported.
    bool reportSettled();

    /// Returns when there is nothing left for this thread to do.
    void work(Searcher& searcher);

    /// Rethrows an exception from `report`, if there was one. Such an exception stops every thread.
    void rethrowFailure() const;

private:
    struct Job {
        Job(const Game* toSolve, ScoreRange range) : game(toSolve), known(range) {}

        const Game* game;
        std::atomic<ScoreRange> known;
        std::atomic<std::uint64_t> nodes = 0;
    };
    class JobMonitor;

    Job& nextJob();
    bool isOutOfBudget(const Job& job) const;
    std::optional<int> betaFor(const Job& job) const;

    const SearchLimits& limits_;
    const Report& report_;
    std::atomic<std::uint64_t>& nodes_;
    std::deque<Job> jobs_;
    std::atomic<bool> failed_ = false;

    std::mutex mutex_;
    std::size_t started_ = 0;
    std::size_t reported_ = 0;
    std::exception_ptr failure_;
};

}  // namespace connect4::search
