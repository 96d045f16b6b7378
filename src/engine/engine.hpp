#pragma once

#include <connect4/solver.hpp>

#include <cstdint>
#include <optional>
#include <stop_token>

#include "engine/analysis.hpp"
#include "engine/explanation.hpp"
#include "engine/hint.hpp"

namespace connect4 {

/// About how many seconds the hardest question may take on a board other than 7x6.
constexpr double usualThinking = 1.5;

/// A solver for whatever size is in play, and how much work a question may take. 7x6 is solved
/// outright. Other sizes get a node budget on one thread, so answers don't depend on the machine.
class Engine {
public:
    explicit Engine(const SolverOptions& options = {}, double thinking = usualThinking)
        : options_(options), thinking_(thinking) {}

    /// The solver for a search with no budget. It remembers earlier searches, which only saves
    /// time.
    Solver& solverFor(const Game& game);

    /// The solver for a search with limitsFor(). What a budget proves depends on what the solver
    /// remembers, so a board with a budget gets a new solver. References to the old one then
    /// dangle.
    Solver& budgetedSolverFor(const Game& game);

    /// The limits for a search. 7x6 has no budget. Other sizes get `nodes`, scaled by the thinking
    /// time, and fewer on the largest boards.
    SearchLimits limitsFor(const Game& game, std::uint64_t nodes, std::stop_token stop = {}) const;

    /// The budget of one whole analysis.
    SearchLimits analysisLimits(const Game& game, std::stop_token stop = {}) const;

    /// A range for the score that only tells a win, a draw and a loss apart, within `nodes`.
    ScoreRange outcome(const Game& game, std::uint64_t nodes, std::stop_token stop = {});

    /// Each of these answers within the engine's thinking time.
    Verdict verdict(const Game& game, std::stop_token stop = {});
    Analysis analyse(const Game& game, std::stop_token stop = {});
    Hint hint(const Game& game, std::stop_token stop = {});
    Explanation explain(const Game& game, std::stop_token stop = {});

private:
    SolverOptions options_;
    double thinking_;
    std::optional<Solver> solver_;
};

}  // namespace connect4
