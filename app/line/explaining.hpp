#pragma once

#include "engine/engine.hpp"
#include "io/console.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// The heading, the words, and then the marked board with what its marks mean.
void showStep(Console& console, const Step& step, const Players& players);

/// Says why `game` is won, lost or drawn. On a terminal the player can then step through the line,
/// and try other defences.
void showExplanation(Console& console, Engine& engine, const Game& game, const Players& players);

}  // namespace connect4::app
