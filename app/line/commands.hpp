#pragma once

// The words that can be typed in place of a column.

#include <string_view>

#include "line/line_game.hpp"

namespace connect4::app {

/// Carries out `line` if it is a command; returns false if it is not.
bool runCommand(LineGame& game, std::string_view line);

/// After a finished game, asks what to do next, and does it.
void offerAnotherGame(LineGame& game);

}  // namespace connect4::app
