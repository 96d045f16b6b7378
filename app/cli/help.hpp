#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace connect4::app {

constexpr Option helpOption{"--help", "", "Show this help"};
constexpr Option versionOption{"--version", "", "Show the version"};

/// The command's own options, after those that every command has.
std::vector<Option> optionsOf(const Command& command);

/// The default command's help lists all of `groups`. Bash completion reads this layout.
std::string helpText(const Command& command, std::span<const CommandGroup> groups);

}  // namespace connect4::app
