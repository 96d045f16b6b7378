#pragma once

#include "engine/analysis.hpp"
#include "wording/diagram.hpp"

namespace connect4::app::api {

/// Whose turn it is and how the position stands, over a board with its threats. If `analysis` is
/// null, the step says only what can be seen on the board.
Step positionStep(const Game& game, const Players& players, const Analysis* analysis);

}  // namespace connect4::app::api
