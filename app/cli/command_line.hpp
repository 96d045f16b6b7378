#pragma once

#include <span>

#include "cli/help.hpp"

namespace connect4::app {

/// Runs the command that `typed` names, or the first command if it names none, or prints the help
/// or the version. `typed` starts with the name of the program. Throws UsageError, and whatever the
/// command throws.
ExitStatus dispatch(std::span<const CommandGroup> groups, std::span<char*> typed);

}  // namespace connect4::app
