#pragma once

// A board with marks on it, which both front ends paint.

#include <connect4/game.hpp>

#include <set>
#include <span>
#include <string>
#include <vector>

#include "players/players.hpp"

namespace connect4::app {

struct Mark {
    /// Of several on one cell, the first kind is shown.
    enum class Kind {
        /// A disc to come, numbered from 1.
        Disc,
        /// A disc of a board that is being set up.
        Placed,
        Threat,
        /// A cell that falls to `side`.
        Claim,
    };

    Kind kind = Kind::Disc;
    Cell cell;
    Side side = Side::First;
    int number = 0;

    bool isDisc() const { return kind == Kind::Disc || kind == Kind::Placed; }
};

struct Diagram {
    Game game;
    std::vector<Mark> marks = {};
    /// The four, or the discs, that are spoken of.
    std::vector<Cell> highlighted = {};
    /// Whose it is, or would be.
    std::set<Side> highlightedSides = {};

    /// Numbers from 1 the moves by which `later` goes on from the game.
    void addMoves(const Game& later);
    /// Who gets each empty cell if the side that is not to move always plays on top.
    void addFollowing();
    void addDiscs(const Board& board);
    void addThreats(Side side, std::span<const Cell> cells);
    void addAllThreats(const Board& board);
    void highlight(Side side, std::span<const Cell> cells);

    /// The one that is shown there, or null.
    const Mark* markAt(Cell cell) const;
    bool isHighlighted(Cell cell) const;
    /// Those that are marked or highlighted, from the left and upwards.
    std::vector<Cell> cells() const;

    /// At most three columns for a marked cell, such as "B12", "y!" or "y".
    std::string labelOf(const Mark& mark, const Players& players) const;
    /// What is highlighted, for a legend.
    std::string highlightedInWords(const Players& players) const;
    /// A line for each kind of mark that is shown.
    std::vector<std::string> legend(const Players& players) const;
};

/// Words, and the board that they speak of.
struct Illustration {
    std::string text;
    Diagram diagram;
};

}  // namespace connect4::app
