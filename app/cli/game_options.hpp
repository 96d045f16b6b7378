#pragma once

// The options that set up a game, for the line game and the full screen.

#include <vector>

#include "cli/command.hpp"
#include "play/live_game.hpp"

namespace connect4::app {

std::vector<Option> gameOptions();
LiveGame chosenLiveGame(const Arguments& arguments);

/// These two are for a game with a friend on another machine.
std::vector<Option> hostedGameOptions();
LiveGame chosenHostedGame(const Arguments& arguments);

constexpr Option ownNameOption{"--name", "NAME", "Your own name", Option::Group::Players};
/// The name given by --name, or "".
std::string chosenOwnName(const Arguments& arguments);

}  // namespace connect4::app
