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

/// The playable threats of the side that has just moved. If there is only one, a threat directly
/// over it is included too, because the block would make that playable.
std::vector<Cell> immediateThreats(const Game& game);

/// The columns in which the mover's disc would let the opponent win in the cell above it.
std::vector<int> columnsThatGiveTheCellAbove(const Game& game);

/// The cell where the opponent would make four after `column`, if some other move avoids that.
std::optional<Cell> avoidableLossAfter(const Game& game, int column);

/// A heuristic score for a playable column, from the fours that it adds to and that it blocks.
int appeal(const Game& game, int column);

}  // namespace connect4
