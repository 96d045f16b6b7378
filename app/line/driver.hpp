#pragma once

#include "line/sitting.hpp"

namespace connect4::app {

/// Plays one game, or on a terminal as many as the players like.
void runLineGame(Sitting& sitting);

}  // namespace connect4::app
