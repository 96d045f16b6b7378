#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "play/thinker.hpp"

namespace connect4::app {

/// Gives a player with a process of its own, which starts at its first move and again after a
/// forfeit. Those that play at the same time have different numbers.
using BotStarter = std::function<play::Chooser(int number)>;

/// The user's own program: a command for sh, or "kaggle:FILE.py", whose random choices `seed`
/// repeats. docs/bots.md has the rules, and the clocks without `moveTime`. Warnings about it are
/// printed when it and its players are all gone. Throws std::runtime_error if there is no such
/// file.
BotStarter botStarter(const std::string& command, std::optional<std::chrono::milliseconds> moveTime,
                      std::uint64_t seed);

}  // namespace connect4::app
