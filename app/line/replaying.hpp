#pragma once

// Showing a saved game.

#include <string>

#include "archive/saved_game.hpp"
#include "io/console.hpp"
#include "line/board_view.hpp"

namespace connect4::app {

/// A paragraph with the game's number, date and players.
std::string gameHeading(const NumberedGame& entry, const Style& style);

/// Prints the heading, the final board and the result.
void showEnding(Console& console, Layout layout, const NumberedGame& entry);

/// Prints the heading, each board in turn and the result. On a terminal, Enter gives the next
/// board.
void replayGame(Console& console, Layout layout, const NumberedGame& entry);

}  // namespace connect4::app
