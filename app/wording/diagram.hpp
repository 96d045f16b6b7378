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
        /// The disc that was played on move `number` of the game.
        Played,
        /// A disc of a board that is being set up.
        Placed,
        Threat,
        /// One of two cells with the same `number`: who doesn't take one gets the other.
        Pair,
        /// A cell that falls to `side`.
        Claim,
    };

    Kind kind = Kind::Disc;
    Cell cell;
    Side side = Side::First;
    int number = 0;

    bool isDisc() const {
        return kind == Kind::Disc || kind == Kind::Played || kind == Kind::Placed;
    }
};

struct Diagram {
    Game game;
    std::vector<Mark> marks = {};
    /// The four that is spoken of.
    std::vector<Cell> highlighted = {};
    /// Whose it is, or would be.
    std::set<Side> highlightedSides = {};

    /// Numbers from 1 the moves by which `later` goes on from the game.
    void addMoves(const Game& later);
    /// Marks the last disc of `earlier`, a position that the game went through.
    void addPlayed(const Game& earlier);
    void addDiscs(const Board& board);
    void addThreats(Side side, std::span<const Cell> cells);
    void addAllThreats(const Board& board);
    void highlight(Side side, std::span<const Cell> cells);

    /// The one that is shown there, or null.
    const Mark* markAt(Cell cell) const;
    bool isHighlighted(Cell cell) const;
    /// Those that are marked or highlighted, from the left and upwards.
    std::vector<Cell> cells() const;

    /// At most three columns for a marked cell, such as "B12", "B*", "y!", "p" or "y".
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
