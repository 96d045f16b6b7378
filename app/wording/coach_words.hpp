#pragma once

// How hints and warnings are put into words.

#include <string>

#include "engine/hint.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// It speaks to the player to move. Only the last step has marks.
Step illustrateHint(const HintStep& step, const Game& game, const Players& players);

/// It draws the line of the threat.
Step illustrateWarning(Cell threat, const Game& game, const Players& players);

}  // namespace connect4::app
