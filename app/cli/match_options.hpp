#pragma once

// The options that set up a game, for either front end.

#include <vector>

#include "cli/command.hpp"
#include "play/match.hpp"

namespace connect4::app {

std::vector<Option> matchOptions();
Match chosenMatch(const Arguments& arguments);

/// The same for a game with a friend on another machine.
std::vector<Option> hostedMatchOptions();
Match chosenHostedMatch(const Arguments& arguments);

constexpr Option ownNameOption{"--name", "NAME", "Your own name"};
/// Empty if none is given.
std::string chosenOwnName(const Arguments& arguments);

}  // namespace connect4::app
