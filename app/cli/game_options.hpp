#pragma once

// The options that set up a game, for either front end.

#include <vector>

#include "cli/command.hpp"
#include "play/live_game.hpp"

namespace connect4::app {

std::vector<Option> gameOptions();
LiveGame chosenLiveGame(const Arguments& arguments);

/// The same for a game with a friend on another machine.
std::vector<Option> hostedGameOptions();
LiveGame chosenHostedGame(const Arguments& arguments);

constexpr Option ownNameOption{"--name", "NAME", "Your own name", Option::Group::Players};
/// Empty if none is given.
std::string chosenOwnName(const Arguments& arguments);

}  // namespace connect4::app
