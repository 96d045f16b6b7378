#pragma once

#include "coach/review.hpp"
#include "io/console.hpp"
#include "play/live_game.hpp"

namespace connect4::app {

/// Does the solving, showing progress if it takes long.
Review prepareReview(Engine& engine, const Game& game);

/// Goes through a game. On a terminal the player can retry its errors, or choose to play on from
/// one: then the result is that game, against the computer.
std::optional<LiveGame> showReview(Console& console, Engine& engine, const Game& game,
                                   const Players& players);

}  // namespace connect4::app
