#include <connect4/solver.hpp>

#include <algorithm>
#include <stdexcept>
#include <system_error>
#include <thread>

#include "solver/batch.hpp"
#include "solver/book.hpp"
#include "solver/cores.hpp"
#include "solver/searcher.hpp"

namespace connect4 {

class Solver::Implementation {
public:
    Implementation(Size size, const SolverOptions& options) : size_(size), options_(options) {
        if (options.threads < 0 || options.memoryMegabytes == 0) {
            throw std::invalid_argument("a solver needs at least one thread and 1 MB");
        }
    }

    Size size() const { return size_; }
    std::uint64_t nodes() const { return nodes_; }

    void solveEach(std::span<const Game> games, const SearchLimits& limits,
                   const search::Batch::Report& report) {
        search::Batch batch(limits, report, nodes_);
        for (const Game& game : games) {
            batch.add(game, knownWithoutSearch(game));
        }
        if (batch.reportSettled()) {
            prepareSearchers();
            workOnAllThreads(batch);
        }
        batch.rethrowFailure();
    }

private:
    ScoreRange knownWithoutSearch(const Game& game) const {
        if (game.size() != size_) {
            throw std::invalid_argument("this solver is for " + size_.toString() + ", not " +
                                        game.size().toString());
        }
        const ScoreRange plain = search::boundsWithoutSearch(game);
        return options_.useBook && !plain.isExact() ? plain.narrowedBy(search::bookRange(game))
                                                    : plain;
    }

    void prepareSearchers() {
        if (options_.threads == 0) {
            options_.threads = search::usableCores();
        }
        const auto threads = static_cast<std::size_t>(options_.threads);
        if (!shared_) {
            shared_ = std::make_unique<search::SharedState>(options_.memoryMegabytes);
            shared_->threaded = threads > 1;
        }
        while (searchers_.size() < threads) {
            searchers_.push_back(search::makeSearcher(size_, options_.instructions, *shared_));
        }
    }

    void workOnAllThreads(search::Batch& batch) {
        std::vector<std::jthread> helpers;
        for (const auto& searcher : std::span(searchers_).subspan(1)) {
            try {
                helpers.emplace_back([&] { batch.work(*searcher); });
            } catch (const std::system_error&) {
                break;  // The threads that did start get the same answers.
            }
        }
        batch.work(*searchers_.front());
    }

    Size size_;
    SolverOptions options_;
    std::unique_ptr<search::SharedState> shared_;
    std::vector<std::unique_ptr<search::Searcher>> searchers_;
    std::atomic<std::uint64_t> nodes_ = 0;
};

Solver::Solver(Size size, const SolverOptions& options)
    : implementation_(std::make_unique<Implementation>(size, options)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Size Solver::size() const {
    return implementation_->size();
}

int Solver::score(const Game& game) {
    return solve(game).lowest;
}

ScoreRange Solver::solve(const Game& game, const SearchLimits& limits) {
    ScoreRange result;
    solveEach({&game, 1}, limits, [&](std::size_t, ScoreRange range) { result = range; });
    return result;
}

std::vector<std::optional<ScoreRange>> Solver::solveColumns(const Game& game,
                                                            const SearchLimits& limits) {
    std::vector<Game> children;
    for (int column = 1; column <= game.size().columns(); ++column) {
        if (game.canPlay(column)) {
            children.push_back(game.after(column));
        }
    }
    SearchLimits childLimits = limits;
    childLimits.window = -limits.window;
    childLimits.discsAhead = limits.discsAhead - 1;
    std::vector<std::optional<ScoreRange>> ranges(static_cast<std::size_t>(game.size().columns()));
    solveEach(children, childLimits, [&](std::size_t index, ScoreRange range) {
        ranges[static_cast<std::size_t>(children[index].moves().back() - 1)] = -range;
    });
    return ranges;
}

void Solver::solveEach(std::span<const Game> games, const SearchLimits& limits,
                       const std::function<void(std::size_t, ScoreRange)>& report) {
    implementation_->solveEach(games, limits, report);
}

std::uint64_t Solver::nodes() const {
    return implementation_->nodes();
}

}  // namespace connect4
