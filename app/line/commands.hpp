#pragma once

// The words that can be typed in place of a column.

#include <string_view>

#include "line/line_game.hpp"

namespace connect4::app {

/// Carries out `line` if it is a command; returns false if it is not.
bool runCommand(LineGame& game, std::string_view line);

/// Carries out the answer to the prompt for a column.
void takeTurn(LineGame& game, std::string_view answer);

/// The same for the prompt after a finished game.
void takeOffer(LineGame& game, std::string_view answer);

}  // namespace connect4::app
