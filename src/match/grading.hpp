#pragma once

#include <connect4/game.hpp>

#include <stop_token>
#include <vector>

#include "engine/engine.hpp"

namespace connect4 {

/// A move with the exact scores, for its player, of the best move and of this one.
struct GradedMove {
    /// From 1.
    int number = 0;
    int best = 0;
    int played = 0;

    Side side() const { return number % 2 == 1 ? Side::First : Side::Second; }
    bool isPerfect() const { return played == best; }
    /// 1 from a win to a draw or from a draw to a loss; 2 from a win to a loss.
    int outcomesLost() const;
};

/// The moves after the first `given`, the last first. Off 7x6, only as far back as a budget proves.
std::vector<GradedMove> gradeMoves(Engine& engine, const Game& game, int given,
                                   const std::stop_token& stop = {});

}  // namespace connect4
