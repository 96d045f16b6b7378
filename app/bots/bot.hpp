#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "play/thinker.hpp"

namespace connect4::app {

/// The user's own program as a player: a command for sh, or "kaggle:FILE.py", whose random choices
/// `seed` repeats. It starts at its first move, and again after a forfeit. docs/bots.md has the
/// rules. Throws std::runtime_error if there is no such file.
play::Chooser botChooser(const std::string& command, std::chrono::milliseconds moveTime,
                         std::uint64_t seed);

}  // namespace connect4::app
