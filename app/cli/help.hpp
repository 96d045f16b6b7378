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

constexpr Option helpOption{"--help", "", "Show this help (also -h)"};
constexpr Option versionOption{"--version", "", "Show the version"};

/// The command's own options, after --help and, for the default command, --version.
std::vector<Option> optionsOf(const Command& command);

/// The help of the default command also lists `groups`. Bash completion reads this layout.
std::string helpText(const Command& command, std::span<const CommandGroup> groups);

}  // namespace connect4::app
