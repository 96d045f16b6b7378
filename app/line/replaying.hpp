#pragma once

// Showing a saved game.

#include <string>

#include "archive/saved_game.hpp"
#include "io/console.hpp"
#include "line/board_view.hpp"

namespace connect4::app {

/// A paragraph with the game's number, date and players.
std::string gameHeading(const NumberedGame& entry, const Style& style);

/// The heading, the final board and the result.
void showEnding(Console& console, Layout layout, const NumberedGame& entry);

/// The same with every board in turn. On a terminal the player steps through them.
void replayGame(Console& console, Layout layout, const NumberedGame& entry);

}  // namespace connect4::app
