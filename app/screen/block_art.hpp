#pragma once

#include <functional>

#include "screen/canvas.hpp"

namespace connect4::app {

/// Paints a picture over `area` with the block characters that come closest to it. The picture is
/// asked for its colour at points measured in character widths; a character is two of those high.
void paintBlocks(Canvas& canvas, Area area,
                 const std::function<Color(double x, double y)>& picture);

}  // namespace connect4::app
