#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "play/thinker.hpp"

namespace connect4::app {

/// Gives a player with a process of its own, which starts at its first move and again after a
/// forfeit. Players with different numbers have different dice. A move throws std::system_error if
/// the machine has no room for the process, which is no fault of the bot's.
using BotStarter = std::function<play::Chooser(int number)>;

/// The user's own program: a command for sh, or "kaggle:FILE.py", whose random choices `seed`
/// repeats. docs/bots.md has the rules, and the clocks without `moveTime`. Warnings about it are
/// printed when it and its players are all gone.
BotStarter botStarter(const std::string& command, std::optional<std::chrono::milliseconds> moveTime,
                      std::uint64_t seed);

/// Throws std::runtime_error if `command` is a Kaggle agent whose file is missing. Without this
/// check, such an agent forfeits at its first move.
void requireAgentFile(const std::string& command);

}  // namespace connect4::app
