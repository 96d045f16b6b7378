#pragma once

#include <connect4/game.hpp>

#include <optional>

#include "coach/analysis.hpp"
#include "players/players.hpp"
#include "screen/canvas.hpp"

namespace connect4::app {

/// Where a board is on the canvas. From the top: a row of cells for the hovering disc, the board,
/// the column numbers, and a line for verdicts.
struct BoardLayout {
    Area area;
    /// A cell's height. It is twice as wide, which is about square.
    int scale = 1;

    /// The largest that fits, centred in `room`.
    static BoardLayout fit(Size size, Area room);

    int cellWidth() const { return scale == 1 ? 3 : 2 * scale; }
    std::optional<int> columnAt(int x, int y) const;
};

struct BoardDetails {
    /// The column over which the mover's disc waits.
    std::optional<int> hover;
    /// How far the last disc has come down, from 0 to 1.
    double fallen = 1;
    const Analysis* verdicts = nullptr;
};

/// The side's symbol, or B or Y if the terminal can't show the players' own.
std::string shownSymbol(const Canvas& canvas, const Players& players, Side side);

void drawBoardPicture(Canvas& canvas, const BoardLayout& layout, const Game& game,
                      const Players& players, const BoardDetails& details = {});

}  // namespace connect4::app
