#pragma once

// The options that set up a game, for either front end.

#include <vector>

#include "cli/command.hpp"
#include "play/match.hpp"

namespace connect4::app {

std::vector<Option> matchOptions();
Match chosenMatch(const Arguments& arguments);

}  // namespace connect4::app
