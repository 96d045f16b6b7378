#pragma once

// What anyone can see on the board without a search.

#include <connect4/game.hpp>

#include <optional>
#include <vector>

namespace connect4 {

inline Game beforeLastMove(const Game& game) {
    return game.upTo(game.moveCount() - 1);
}

/// The playable columns, those nearest the centre first.
std::vector<int> columnsFromCentre(const Game& game);

/// The columns in which a disc of `side` would make four now, whoever's turn it is.
std::vector<int> winningColumns(const Game& game, Side side);

/// The columns that the side to move must block, because the opponent would make four there.
inline std::vector<int> blockingColumns(const Game& game) {
    return winningColumns(game, opponent(game.turn()));
}

/// The threats with which the side that has just moved presses: those that can be played, or the
/// only such one together with a threat right over it.
std::vector<Cell> pressingThreats(const Game& game);

/// The columns in which the mover's disc would let the opponent win in the cell above it.
std::vector<int> columnsThatGiveTheCellAbove(const Game& game);

/// Where the opponent could win in answer to a playable column, unless that is so for every column.
std::optional<Cell> avoidableLossAfter(const Game& game, int column);

/// How good a playable column looks: the lines that it adds to and those that it blocks.
int appeal(const Game& game, int column);

}  // namespace connect4
