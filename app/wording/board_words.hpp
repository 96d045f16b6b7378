#pragma once

// How what is on the board is put into words: cells, fours and threats.

#include <string>

#include "wording/diagram.hpp"

namespace connect4::app {

/// "column 2, row 6"
std::string cellInWords(Cell cell);

/// "in row 4", "in column 2" or "on a diagonal"
std::string placeOf(const Four& four);

/// Lists each side's threats, one on a line, and marks them.
Step illustrateThreats(const Game& game, const Players& players);

}  // namespace connect4::app
