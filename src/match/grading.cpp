#include "match/grading.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <utility>

namespace connect4 {
namespace {

/// The game up to each blunder of one player, the worst first. The key ends with the moves, so that
/// no blunder comes twice.
auto blundersBy(const MatchReport& report, std::size_t player) {
    std::map<std::tuple<int, int, std::string>, Game> blunders;
    for (const MatchGame& entry : report.games) {
        for (const GradedMove& move : entry.grades) {
            if (move.outcomesLost() > 0 && entry.playerOfMove(move.number) == player) {
                const Game before = entry.game.upTo(move.number - 1);
                const int distance = Verdict::of(before, std::max(move.best, -move.played)).moves;
                const Game after = entry.game.upTo(move.number);
                blunders.try_emplace({distance, -move.outcomesLost(), after.moveString()}, after);
            }
        }
    }
    return blunders;
}

}  // namespace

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

void findBlunders(MatchReport& report, Engine& engine, const std::stop_token& stop) {
    constexpr std::size_t blundersShown = 3;
    for (std::size_t player = 0; player < report.entered && !stop.stop_requested(); ++player) {
        std::vector<ReviewedMove>& worst = report.players[player].blunders;
        for (const auto& [order, game] : blundersBy(report, player)) {
            if (worst.size() == blundersShown || stop.stop_requested()) {
                break;
            }
            ReviewedMove move = reviewLastMove(engine, game, stop);
            if (move.remark == ReviewedMove::Remark::Error) {
                worst.push_back(std::move(move));
            }
        }
    }
}

}  // namespace connect4
