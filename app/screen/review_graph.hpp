#pragma once

#include "play/review_walk.hpp"
#include "screen/canvas.hpp"

namespace connect4::app {

/// At the bottom of `area`, if there is room: a bar for each move, up if the first player could
/// then force a win and down if the second could, the taller the nearer that win. Returns its top.
int drawReviewGraph(Canvas& canvas, Area area, const ReviewWalk& walk);

}  // namespace connect4::app
