#pragma once

// What a review offers in place of a move that has a remark.

#include "coach/review.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// Whether the win that the move missed is near enough to be shown whole.
bool showsMissedWin(const ReviewedMove& move);

int betterColumn(const ReviewedMove& move);

/// What that column would have changed on the board.
Illustration illustrateBetter(const ReviewedMove& move, const Players& players);

}  // namespace connect4::app
