#pragma once

#include <connect4/game.hpp>

#include <optional>

#include "engine/analysis.hpp"
#include "screen/canvas.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// Where a board is on the canvas. From the top: a row of cells for the hovering disc, the board,
/// the column numbers, and a line for verdicts.
struct BoardPlace {
    Area area;
    /// A cell's height. It is twice as wide, which is about square.
    int scale = 1;

    /// The largest that fits, centred in `room`.
    static BoardPlace fit(Size size, Area room);

    int cellWidth() const { return scale == 1 ? 3 : 2 * scale; }
    std::optional<int> columnAt(int x, int y) const;
};

struct BoardDetails {
    /// The column over which the mover's disc waits.
    std::optional<int> hover;
    /// How far the last disc has come down, from 0 to 1.
    double fallen = 1;
    const Analysis* verdicts = nullptr;
    bool numbersRows = false;
    /// Whose that waiting disc is, if not the mover's.
    std::optional<Side> hoverSide = std::nullopt;
};

/// With no marks of its own, a diagram shows the last move or the winning line.
void drawBoardPicture(Canvas& canvas, const BoardPlace& layout, const Diagram& diagram,
                      const Players& players, const BoardDetails& details = {});

}  // namespace connect4::app
