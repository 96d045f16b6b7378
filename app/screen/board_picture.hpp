#pragma once

#include <connect4/game.hpp>

#include <optional>

#include "engine/analysis.hpp"
#include "screen/canvas.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// Where a board is on the canvas. From the top: a row of cells for the waiting disc, the board,
/// the column numbers, and a line for verdicts.
struct BoardPlace {
    Area area;
    /// A cell's height in characters. A cell is twice as wide, which looks about square.
    int scale = 1;

    /// The largest board that fits, centred in `room`.
    static BoardPlace fit(Size size, Area room);

    int cellWidth() const { return scale == 1 ? 3 : 2 * scale; }
    std::optional<int> columnAt(int x, int y) const;
};

struct BoardDetails {
    /// Whose disc waits above the board, if any does, and over which column.
    std::optional<Side> waitingDisc;
    int aimedColumn = 0;
    /// How much of the last disc's time to fall has passed, from 0 to 1.
    double fallen = 1;
    const Analysis* verdicts = nullptr;
    bool numbersRows = false;
};

/// With no marks of its own, a diagram shows the last move or the winning line.
void drawBoardPicture(Canvas& canvas, const BoardPlace& place, const Diagram& diagram,
                      const Players& players, const BoardDetails& details = {});

/// Draws a player's disc and name on one line. Returns the x after the name.
int drawPlayer(Canvas& canvas, Area line, const Players& players, Side side, Ink ink = {});

}  // namespace connect4::app
