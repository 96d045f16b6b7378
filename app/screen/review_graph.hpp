#pragma once

#include "screen/canvas.hpp"
#include "views/view.hpp"

namespace connect4::app {

/// At the bottom of `area`, if there is room: a bar for each move, up if the first player could
/// then force a win and down if the second could, the taller the nearer that win. Returns its top.
int drawReviewGraph(Canvas& canvas, Area area, const GraphView& graph, const Players& players);

}  // namespace connect4::app
