#pragma once

// Each is defined in the file of its name.

#include "cli/command.hpp"

namespace connect4::app {

Command playCommand();
Command tuiCommand();
Command webCommand();
Command hostCommand();
Command joinCommand();
Command serveCommand();
Command loadCommand();
Command gamesCommand();
Command resumeCommand();
Command statsCommand();
Command deleteCommand();
Command reviewCommand();
Command learnCommand();
Command trainCommand();
Command progressCommand();
Command puzzleCommand();
Command moveCommand();
Command solveCommand();
Command analyzeCommand();
Command matchCommand();

}  // namespace connect4::app
