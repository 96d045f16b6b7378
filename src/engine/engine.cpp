#include "engine/engine.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "rules/solved_size.hpp"
#include "solver/geometry.hpp"

namespace connect4 {

constexpr std::uint64_t nodesPerColumn = 250'000;
constexpr std::uint64_t nodesPerPosition = 7 * nodesPerColumn;
constexpr std::uint64_t nodesPerAnalysis = 7'000'000;

Solver& Engine::solverFor(const Game& game) {
    if (!solver_ || solver_->size() != game.size()) {
        SolverOptions options = options_;
        if (!isSolvedExactly(game.size())) {
            // The computer and its hints get the same options, so that they prove the same things.
            options.threads = 1;
            options.memoryMegabytes = std::min<std::size_t>(options.memoryMegabytes, 16);
        }
        solver_.emplace(game.size(), options);
    }
    return *solver_;
}

Solver& Engine::budgetedSolverFor(const Game& game) {
    if (!isSolvedExactly(game.size())) {
        solver_.reset();
    }
    return solverFor(game);
}

SearchLimits Engine::limitsFor(const Game& game, std::uint64_t nodes, std::stop_token stop) const {
    // A node costs several times as much on a board that needs 128 bits.
    const double share =
        thinking_ / usualThinking / (search::NarrowGeometry::fits(game.size()) ? 1 : 3);
    const auto budget = static_cast<std::uint64_t>(static_cast<double>(nodes) * share);
    return {.nodes = isSolvedExactly(game.size()) ? SearchLimits().nodes
                                                  : std::max<std::uint64_t>(budget, 1),
            .stop = std::move(stop)};
}

SearchLimits Engine::analysisLimits(const Game& game, std::stop_token stop) const {
    // With this many empty cells, more nodes would prove nothing more.
    const bool isEarly = game.size().cells() - game.moveCount() > 50;
    return limitsFor(game, isEarly ? nodesPerPosition : nodesPerAnalysis, std::move(stop));
}

ScoreRange Engine::outcome(const Game& game, std::uint64_t nodes, std::stop_token stop) {
    SearchLimits limits = limitsFor(game, nodes, std::move(stop));
    limits.window = {-1, 1};
    return budgetedSolverFor(game).solve(game, limits);
}

Verdict Engine::verdict(const Game& game, std::stop_token stop) {
    const SearchLimits limits = limitsFor(game, nodesPerPosition, std::move(stop));
    return Verdict::of(game, budgetedSolverFor(game).solve(game, limits));
}

Analysis Engine::analyse(const Game& game, std::stop_token stop) {
    if (isSolvedExactly(game.size())) {
        return connect4::analyse(solverFor(game), game, {.stop = std::move(stop)});
    }
    Analysis analysis = analyseOnABudget(budgetedSolverFor(game), game, analysisLimits(game, stop));
    rankColumns(analysis, game, stop);
    return analysis;
}

Hint Engine::hint(const Game& game, std::stop_token stop) {
    const Analysis analysis = analyse(game, stop);
    return provenHint(solverFor(game), game, analysis,
                      limitsFor(game, nodesPerColumn, std::move(stop)));
}

Explanation Engine::explain(const Game& game, std::stop_token stop) {
    assert(!game.isOver());
    Solver& solver = budgetedSolverFor(game);
    const SearchLimits limits = limitsFor(game, nodesPerPosition, std::move(stop));
    Explanation explanation{game, Verdict::of(game, solver.solve(game, limits))};
    if (const std::optional<Side> winner = explanation.verdict.winner(game.turn())) {
        explanation.proof = prove(solver, game, *winner, limits);
    } else if (explanation.verdict.kind == Verdict::Kind::Draw) {
        const std::vector<int> line = bestLine(solver, game, 0, limits);
        explanation.drawingLine = withMoves(game, line).isOver() ? line : std::vector<int>();
    }
    return explanation;
}

}  // namespace connect4
