#pragma once

// The words that can be typed in place of a column.

#include <string_view>

#include "line/line_game.hpp"

namespace connect4::app {

/// Carries out `line` and returns true if it is a command.
bool runCommand(LineGame& game, std::string_view line);

}  // namespace connect4::app
