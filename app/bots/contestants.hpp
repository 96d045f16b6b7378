#pragma once

// The players of a match, and their names.

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "match/match.hpp"

namespace connect4::app {

/// Each word is a level, or else a bot's command. A bot is named by its command, whatever the order
/// of the words. If the command is too long for a name, or would be the same person as another
/// command, the name is its end and a checksum, such as "...2026/annabel/bot.py (3fa9c2)". The name
/// that is saved has "***" for each word that could be a secret. Throws std::invalid_argument.
std::vector<Contestant> contestantsFor(std::span<const std::string> words,
                                       std::optional<std::chrono::milliseconds> moveTime,
                                       std::uint64_t seed);

/// Gives the contestants the names of a list such as "Ann,Bo". Throws std::invalid_argument.
std::vector<Contestant> withNames(std::vector<Contestant> contestants, std::string_view list);

}  // namespace connect4::app
