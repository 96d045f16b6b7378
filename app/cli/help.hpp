#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace connect4::app {

/// The commands under one heading of the help.
struct CommandGroup {
    std::string_view heading;
    std::vector<Command> commands;
};

/// The help of the default command also lists `groups`. Bash completion reads this layout.
std::string helpText(const Command& command, std::span<const CommandGroup> groups);

}  // namespace connect4::app
