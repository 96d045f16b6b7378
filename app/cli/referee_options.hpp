#pragma once

// What the commands that play a game set up from their options.

#include "cli/command.hpp"
#include "line/line_game.hpp"

namespace connect4::app {

constexpr Option saveOption{"--save", "", "Save the game when it ends or is left"};

play::Referee chosenReferee(const Arguments& arguments, Archive archive);
Invocation chosenInvocation(const Arguments& arguments);
LineGame chosenLineGame(const Arguments& arguments, Console& console);

/// How the run went, once the players have left.
ExitStatus statusAfter(const play::Referee& referee);

}  // namespace connect4::app
