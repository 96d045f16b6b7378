#pragma once

#include <span>
#include <string>

namespace connect4::app {

/// The name of a bot that was given none, which is its command. If the command is too long for a
/// name, or would be the same person as a different one of `allCommands`, the name is the command's
/// end and a checksum, such as "...2026/annabel/bot.py (3fa9c2)". The order of `allCommands` makes
/// no difference. The name passes parseName() even with " #40" added.
std::string defaultBotName(const std::string& command, std::span<const std::string> allCommands);

}  // namespace connect4::app
