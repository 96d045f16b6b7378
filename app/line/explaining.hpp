#pragma once

#include "coach/engine.hpp"
#include "io/console.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// The marked board, what its marks mean, and then the words.
void showIllustration(Console& console, const Illustration& illustration, const Players& players);

/// Says why `game` is won, lost or drawn. On a terminal the player can then step through the line,
/// and try other defences.
void showExplanation(Console& console, Engine& engine, const Game& game, const Players& players);

}  // namespace connect4::app
