#pragma once

#include <connect4/game.hpp>

#include <optional>

#include "coach/analysis.hpp"
#include "coach/ending.hpp"

namespace connect4 {

/// A move at which the loser could still have kept the winner from a four of the ending. The game
/// may have been lost anyway, but to no proof that starts at once.
struct LastChance {
    Game before;
    int played = 0;
    int better = 0;
    /// A cell of `four`: `better` takes it, or else `played` opened it and `better` doesn't.
    Cell cell;
    Four four;

    bool takesTheCell() const { return better == cell.column; }
};

/// If the move that `game` has after `before` was one. `analysis` is that of `before`.
std::optional<LastChance> chanceToStop(const Game& game, const Ending& ending, const Game& before,
                                       const Analysis& analysis);

}  // namespace connect4
