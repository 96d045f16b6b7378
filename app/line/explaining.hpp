#pragma once

#include "engine/engine.hpp"
#include "io/console.hpp"
#include "players/players.hpp"

namespace connect4::app {

/// Says why `game` is won, lost or drawn. On a terminal the player can then step through the line,
/// and try other defences.
void showExplanation(Console& console, Engine& engine, const Game& game, const Players& players);

}  // namespace connect4::app
