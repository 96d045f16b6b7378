#pragma once

#include "io/console.hpp"
#include "play/live_game.hpp"
#include "review/story.hpp"

namespace connect4::app {

/// `Full` adds every mistake, with its proofs.
enum class ReviewLength { Short, Full };

/// Analyses every move of the game, with a progress line if that takes long.
Story prepareReview(Engine& engine, const SavedGame& saved, ReviewLength length);

/// On a terminal a short review comes a step at a time. If the player chooses to play on from the
/// move that it teaches, the result is that game, against the computer.
std::optional<LiveGame> showReview(Console& console, Engine& engine, const SavedGame& saved,
                                   ReviewLength length);

}  // namespace connect4::app
