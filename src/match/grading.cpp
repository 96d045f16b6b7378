#include "match/grading.hpp"

#include <algorithm>

namespace connect4 {

int GradedMove::outcomesLost() const {
    return std::clamp(best, -1, 1) - std::clamp(played, -1, 1);
}

std::vector<GradedMove> gradeMoves(Engine& engine, const Game& game, int given,
                                   const std::stop_token& stop) {
    constexpr std::uint64_t nodesPerPosition = 200'000;
    Solver& solver = engine.budgetedSolverFor(game);
    const SearchLimits limits = engine.limitsFor(game, nodesPerPosition, stop);
    std::vector<GradedMove> moves;
    ScoreRange after = solver.solve(game, limits);
    for (int number = game.moveCount(); number > given && after.isExact(); --number) {
        const ScoreRange before = solver.solve(game.upTo(number - 1), limits);
        if (before.isExact()) {
            moves.push_back({number, before.lowest, -after.lowest});
        }
        after = before;
    }
    return moves;
}

}  // namespace connect4
