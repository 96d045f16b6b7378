#pragma once

#include "io/console.hpp"
#include "play/live_game.hpp"
#include "review/pages.hpp"

namespace connect4::app {

/// `Full` has every page, and the proofs.
enum class ReviewLength { Short, Full };

/// Does the solving, showing progress if it takes long.
ReviewPages prepareReview(Engine& engine, const SavedGame& saved, ReviewLength length);

/// On a terminal the player can then ask for more, or choose to play on from the moment: then the
/// result is that game, against the computer.
std::optional<LiveGame> showReview(Console& console, Engine& engine, const SavedGame& saved,
                                   ReviewLength length);

}  // namespace connect4::app
