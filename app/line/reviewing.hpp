#pragma once

#include "coach/review.hpp"
#include "io/console.hpp"
#include "play/match.hpp"

namespace connect4::app {

/// Does the solving, showing progress if it takes long.
Review prepareReview(Coach& coach, const Game& game);

/// Goes through a game. On a terminal the player can retry its errors, or choose to play on from
/// one: then the result is that match, against the computer.
std::optional<Match> showReview(Console& console, Coach& coach, const Game& game,
                                const Players& players);

}  // namespace connect4::app
