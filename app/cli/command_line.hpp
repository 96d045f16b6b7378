#pragma once

#include <span>

#include "cli/help.hpp"

namespace connect4::app {

/// Runs the command that `typed` names, or the first command if it names none, or prints the help
/// or the version. `typed` starts with the name of the program. It reports wrong usage itself, and
/// lets the command's other exceptions through.
ExitStatus dispatch(std::span<const CommandGroup> groups, std::span<char*> typed);

}  // namespace connect4::app
