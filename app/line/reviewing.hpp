#pragma once

#include "coach/review.hpp"
#include "line/sitting.hpp"

namespace connect4::app {

/// Does the solving, showing progress if it takes long.
Review prepareReview(Sitting& sitting, const Game& game);

/// Goes through a game. On a terminal the player can retry its errors, or choose to play on from
/// one: then the result is that match, against the computer.
std::optional<Match> showReview(Sitting& sitting, const Game& game, const Players& players);

/// `review` at the prompt.
void reviewAtPrompt(Sitting& sitting, std::string_view details);

}  // namespace connect4::app
