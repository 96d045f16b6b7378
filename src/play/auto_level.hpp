#pragma once

// The computer that fits itself to a player. What needs the progress file throws as a ProgressFile
// does.

#include <optional>

#include "play/game_store.hpp"
#include "play/live_game.hpp"

namespace connect4::play {

/// The side of such a computer, if a person faces one.
std::optional<Side> fittedSide(const Players& players);

/// Sets its level by what is remembered of the person.
void fitLevel(LiveGame& live, const GameStore& store);

/// Remembers the result of a finished game against it, and returns the level for the next.
FineLevel rememberResult(const LiveGame& live, const GameStore& store);

}  // namespace connect4::play
