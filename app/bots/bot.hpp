#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "play/thinker.hpp"

namespace connect4::app {

/// Makes one copy of a bot. The copy's process starts at its first move, and again after a forfeit.
/// Copies with different numbers get different random seeds. A move throws std::system_error if the
/// machine has no room for the process, which is no fault of the bot's.
using BotStarter = std::function<play::Chooser(int number)>;

/// `command` is a command for sh, or "kaggle:FILE.py" for an agent whose random choices `seed`
/// repeats. docs/bots.md has the protocol, and the time limits without `moveTime`. Warnings about
/// the bot are printed once the starter and all its copies are destroyed. Throws
/// std::invalid_argument for an empty command.
BotStarter botStarter(const std::string& command, std::optional<std::chrono::milliseconds> moveTime,
                      std::uint64_t seed);

/// The reason, if `command` is a Kaggle agent whose file is missing. Such a bot forfeits each game.
std::optional<std::string> whyBotCannotStart(const std::string& command);

}  // namespace connect4::app
