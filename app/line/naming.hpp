#pragma once

#include "io/console.hpp"
#include "players/players.hpp"

namespace connect4::app {

/// Asks each person for their name until it is usable. An empty answer keeps the one they have.
Players askForNames(Console& console, const Players& players);

}  // namespace connect4::app
