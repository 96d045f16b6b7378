#pragma once

// How hints and warnings are put into words.

#include "engine/hint.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// One step of a hint, which speaks to the player to move. Only the last step has marks.
Step illustrateHint(const HintStep& step, const Game& game, const Players& players);

/// Warns the player to move of the opponent's threat, and draws its line.
Step illustrateWarning(Cell threat, const Game& game, const Players& players);

}  // namespace connect4::app
