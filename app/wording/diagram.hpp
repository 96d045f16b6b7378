#pragma once

// A board with marks on it, which both front ends paint.

#include <connect4/game.hpp>

#include <optional>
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
    /// Whether the game's last disc is shown as the move that was played, or as a better one.
    enum class LastMove { Plain, Played, Better } lastMove = LastMove::Plain;
    /// True if the words are about who gets the odd rows and who the even ones.
    bool showsRowOwners = false;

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

/// Words and the board that they speak of, which are always made together. A hint, an explanation,
/// a review and a lesson are each one or more steps.
struct Step {
    enum class Tone { Plain, Right, Wrong };

    std::string text;
    Diagram diagram;
    std::string heading = {};
    /// Whether the step answers a try, and how.
    Tone tone = Tone::Plain;
    /// What to do next time. It follows "Next time: ".
    std::string rule = {};
    /// If the step asks for a move: the step that answers each column, from the left.
    std::vector<Step> answers = {};
    /// The column that is named as the one to play, by a hint or as the answer that is asked for.
    std::optional<int> column = std::nullopt;
};

}  // namespace connect4::app
