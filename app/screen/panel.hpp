#pragma once

// What goes beside a board.

#include <string>
#include <vector>

#include "screen/canvas.hpp"
#include "screen/input.hpp"
#include "screen/keys.hpp"

namespace connect4::app {

/// A player's disc and name on one line. Returns the x after it.
int drawPlayer(Canvas& canvas, Area line, const Players& players, Side side, Ink ink = {});

// These four return the y after what they drew.

/// Each player with their wins, and who is to move.
int drawTally(Canvas& canvas, Area panel, const View& view);
/// The current line of an analysis board and those next to it, move under move.
int drawLines(Canvas& canvas, Area area, const LinesView& view, const Players& players);
/// The latest chat and news that fit, and the line that is being typed.
int drawLog(Canvas& canvas, Area area, const View& view);
/// The latest moves that fit, each in its side's colour.
int drawMoves(Canvas& canvas, Area area, const Game& game, const Players& players);

/// At the bottom, over whatever is there.
void drawProblem(Canvas& canvas, std::string_view problem);

/// The keys with what they do, at the bottom of `area`, if they all fit.
void drawKeyList(Canvas& canvas, Area area, const std::vector<KeyHelp>& keys);

/// The words and the legend of an illustration, which scroll if they don't fit.
class Caption {
public:
    /// Returns the y after it.
    int draw(Canvas& canvas, Area area, const Step& illustration, const Players& players);

    /// Returns whether `input` was Page Up or Page Down.
    bool scroll(const Input& input);

private:
    std::string text_;
    int top_ = 0;
};

}  // namespace connect4::app
