#include "coach/coach.hpp"

#include <utility>

#include "solver/geometry.hpp"

namespace connect4 {

constexpr std::uint64_t nodesPerColumn = 250'000;
constexpr std::uint64_t nodesPerPosition = 7 * nodesPerColumn;

Solver& Coach::solverFor(const Game& game) {
    if (!solver_ || solver_->size() != game.size()) {
        SolverOptions options = options_;
        options.threads = game.size() == Size() ? options.threads : 1;
        solver_.emplace(game.size(), options);
    }
    return *solver_;
}

Solver& Coach::budgetedSolverFor(const Game& game) {
    if (game.size() != Size()) {
        solver_.reset();
    }
    return solverFor(game);
}

SearchLimits Coach::limitsFor(const Game& game, std::uint64_t nodes, std::stop_token stop) {
    // A node costs several times as much on a board that needs 128 bits.
    const std::uint64_t budget = search::NarrowGeometry::fits(game.size()) ? nodes : nodes / 3;
    return {.nodes = game.size() == Size() ? SearchLimits().nodes : budget,
            .stop = std::move(stop)};
}

Verdict Coach::verdict(const Game& game, std::stop_token stop) {
    const SearchLimits limits = limitsFor(game, nodesPerPosition, std::move(stop));
    return Verdict::of(game, budgetedSolverFor(game).solve(game, limits));
}

Analysis Coach::analyse(const Game& game, std::stop_token stop) {
    return connect4::analyse(budgetedSolverFor(game), game,
                             limitsFor(game, nodesPerColumn, std::move(stop)));
}

Hint Coach::hint(const Game& game, std::stop_token stop) {
    const Analysis analysis = analyse(game, stop);
    return provenHint(solverFor(game), game, analysis,
                      limitsFor(game, nodesPerColumn, std::move(stop)));
}

Explanation Coach::explain(const Game& game, std::stop_token stop) {
    return connect4::explain(budgetedSolverFor(game), game,
                             limitsFor(game, nodesPerPosition, std::move(stop)));
}

}  // namespace connect4
