#pragma once

#include <connect4/game.hpp>

#include <cstddef>
#include <vector>

namespace connect4 {

/// A position on an analysis board, and every line that has been tried. None is ever lost.
class Variations {
public:
    /// Starts at the position after `step` of the game's moves.
    Variations(const Game& game, int step);

    Game position() const { return line().upTo(step_); }
    int step() const { return step_; }

    /// The line that the position is on, to its end.
    const Game& line() const { return lines_[current_]; }
    /// All lines, in the order in which they were tried.
    const std::vector<Game>& lines() const { return lines_; }
    std::size_t lineIndex() const { return current_; }

    /// Follows a line that has this move, or else makes one. Returns false if it can't be played.
    bool play(int column);
    /// Goes to the position after `step` moves of line().
    void goTo(int step);
    /// Goes to the end of the next (1) or the previous (-1) line, and wraps round.
    void switchLine(int direction);
    /// Goes to the end of another game, which becomes a line unless it is part of one.
    void add(const Game& game);

private:
    std::vector<Game> lines_;
    std::size_t current_ = 0;
    int step_;
};

}  // namespace connect4
