#pragma once

// How what is on the board is put into words: cells, fours, threats, a move, and a game's end.

#include <string>
#include <vector>

#include "proof/effect.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// "column 2, row 6"
std::string cellInWords(Cell cell);

/// "column 2, row 1 and column 6, row 1"
std::string cellsInWords(const std::vector<Cell>& cells);

/// "in row 4", "in column 2" or "on a diagonal"
std::string placeOf(const Four& four);

/// What playing `column` in `game` does, to follow "it" or "which". It marks that on `diagram`.
std::string describeMove(const Game& game, int column, const Players& players, Diagram& diagram);

/// The same, unmarked, if it makes or blocks a threat; otherwise nothing.
std::string forcefulEffect(const Game& game, int column, const Players& players);

/// Each side's threats, a line each.
Step illustrateThreats(const Game& game, const Players& players);

/// How a game was won. It must have a winner. A threat from its first `opening` moves was set up,
/// so nobody is said to have made it.
Step illustrateEnding(const Game& game, const Players& players, int opening = 0);

}  // namespace connect4::app
