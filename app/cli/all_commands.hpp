#pragma once

// A single command is defined in the file of its name. Commands that share their helpers are in
// line_games.cpp, saved_games.cpp and training.cpp.

#include <vector>

#include "cli/command.hpp"

namespace connect4::app {

Command playCommand();
Command tuiCommand();
Command webCommand();
Command hostCommand();
Command joinCommand();
Command serveCommand();
std::vector<Command> savedGameCommands();
std::vector<Command> trainingCommands();
Command reviewCommand();
Command moveCommand();
Command solveCommand();
Command analyzeCommand();
Command matchCommand();

}  // namespace connect4::app
