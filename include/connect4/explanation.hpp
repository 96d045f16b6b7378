#pragma once

// Why a position is won or lost, as facts and cells. docs/explanations.md has the ideas.

#include <connect4/game.hpp>

#include <array>
#include <utility>
#include <vector>

namespace connect4 {

/// An empty cell that would complete a four, playable now or not.
struct Threat {
    Side side = Side::First;
    Cell cell;
    bool playable = false;
    /// Directly over or under another threat of this side, where a block of the lower one wins
    /// nothing itself.
    bool stacked = false;
    /// Directly over a threat of the other side. Its owner must fill that cell or lose, and the
    /// other side then blocks.
    bool useless = false;

    friend bool operator==(const Threat&, const Threat&) = default;
};

/// From the left, and upwards.
std::vector<Threat> threatsOf(const Board& board, Side side);

/// How `winner` wins: `lead`, then `line`, then `pairs`. Columns count from 1.
struct WinningPlan {
    Side winner = Side::First;
    /// One example of good defence, in which every move of the winner keeps the win. What follows
    /// it holds against every defence.
    std::vector<int> lead = {};
    /// Each of the loser's moves is the only one that doesn't lose at once, or else all do. Without
    /// `pairs` it ends with the winning four.
    std::vector<int> line = {};
    /// After `line` it is the loser's turn. The winner makes a four when there is one, and
    /// otherwise answers each disc in the other cell of its pair.
    std::vector<std::pair<Cell, Cell>> pairs = {};
    /// The four that this leads to, or one of them.
    std::array<Cell, 4> four = {};
};

}  // namespace connect4
