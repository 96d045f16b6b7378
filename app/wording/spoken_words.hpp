#pragma once

// Boards as short sentences, a line each, for a screen reader.

#include <string>

#include "engine/analysis.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// The column or the row must exist.
std::string spokenColumn(const Game& game, const Players& players, int column);
std::string spokenRow(const Game& game, const Players& players, int row);

/// Each column that has a disc, and any winning four.
std::string spokenBoard(const Game& game, const Players& players);

/// "Ann plays column 4, row 2.", and any winning four. There must be a move.
std::string spokenLastMove(const Game& game, const Players& players);
std::string spokenMoves(const Game& game, const Players& players);

/// The diagram's marks and lines, without its board.
std::string spokenMarks(const Diagram& diagram, const Players& players);

std::string spokenVerdicts(const Analysis& analysis);

}  // namespace connect4::app
