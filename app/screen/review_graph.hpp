#pragma once

#include "screen/canvas.hpp"
#include "screen/view.hpp"

namespace connect4::app {

/// At the bottom of `area`, if there is room: a bar for each move, up by the first player's chance
/// and down by the second's. Returns its top.
int drawReviewGraph(Canvas& canvas, Area area, const GraphView& graph, const Players& players);

}  // namespace connect4::app
