#pragma once

// The words that can be typed in place of a column.

#include <string_view>

#include "line/sitting.hpp"

namespace connect4::app {

/// Carries out `line` if it is a command; returns false if it is not.
bool runCommand(Sitting& sitting, std::string_view line);

/// After a finished game, takes commands until there is a game to play (true) or the players leave.
bool offerAnotherGame(Sitting& sitting);

}  // namespace connect4::app
