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
    /// The cell is directly over or under another threat of this side, and blocking the lower one
    /// does not give the opponent four.
    bool stacked = false;
    /// The cell is directly over a threat of the opponent. This side must fill that lower cell or
    /// lose, and the opponent then blocks on top.
    bool useless = false;

    friend bool operator==(const Threat&, const Threat&) = default;
};

/// The threats of `side`, column by column from the left, and upwards in each column.
std::vector<Threat> threatsOf(const Board& board, Side side);

/// How `winner` wins: `lead`, then `line`, then `pairs`. Columns count from 1.
struct WinningPlan {
    Side winner = Side::First;
    /// Moves by both sides that are one example of good defence, in which every move of the winner
    /// keeps the win. From the position after them, the plan holds against every defence.
    std::vector<int> lead = {};
    /// A forcing line: each of the loser's moves is the only one that doesn't lose at once, or else
    /// all of them lose. If there are no `pairs`, the line ends with the winning four.
    std::vector<int> line = {};
    /// After `line` it is the loser's turn. The winner makes a four when there is one, and
    /// otherwise answers each disc in the other cell of its pair.
    std::vector<std::pair<Cell, Cell>> pairs = {};
    /// The four that the plan wins with, or one of them if the defence has a choice.
    std::array<Cell, 4> four = {};
};

}  // namespace connect4
