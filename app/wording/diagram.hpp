#pragma once

// A board with marks on it, which every front end paints.

#include <connect4/game.hpp>

#include <optional>
#include <string>
#include <vector>

#include "players/players.hpp"
#include "proof/threats.hpp"

namespace connect4::app {

struct Mark {
    /// If a cell has several marks, a terminal shows the one whose kind comes first here.
    enum class Kind {
        /// These three mark a move as a mistake, as a good move, or as the one just played.
        Played,
        Better,
        Latest,
        /// A disc that is not on the real board yet. Such discs are numbered from 1.
        Disc,
        /// A disc of a board that is being set up.
        Placed,
        Threat,
        /// An empty cell that `side` must keep out of.
        CrossedOut,
        /// An empty cell that `side` will get as the board fills up.
        Claim,
    };

    Kind kind = Kind::Disc;
    Cell cell;
    Side side = Side::First;
    int number = 0;
};

/// Four cells in which `side` has made four, or could, or once could.
struct MarkedLine {
    Side side = Side::First;
    Four cells;
};

struct Diagram {
    Game game;
    std::vector<Mark> marks = {};
    /// If there are any lines, the discs outside them are dimmed.
    std::vector<MarkedLine> lines = {};
    /// True if the lines are only a reminder, and dim nothing.
    bool isFaint = false;
    /// True if the words are about who gets the odd rows and who the even ones.
    bool showsRowOwners = false;

    /// A diagram of the game in which only the last disc is marked.
    static Diagram ofLastMove(const Game& game, Mark::Kind kind);

    /// Marks the last disc of `position`, which is the diagram's game or is close to it.
    void markLastMove(const Game& position, Mark::Kind kind);
    /// Draws the line, and marks its empty cell if that is a threat.
    void addLine(Side side, const Four& four);
    /// Draws the line of a threat that `side` has at `cell`.
    void addThreat(Side side, Cell cell);
    /// Marks the threats of both sides, without their lines.
    void addAllThreats();
    /// Marks who gets each empty cell if the side that is not to move always plays on top.
    void addFollowing();
    /// Marks each disc of a board that is being set up, and so need not be a legal position.
    void addDiscs(const Board& board);

    /// The same diagram on an earlier position of its game, with the later moves as numbered discs.
    /// It lets a front end show a continuation while the player is still to move in `position`.
    Diagram over(const Game& position) const;

    /// The board as it is shown, with any discs to come.
    Board board() const;
    /// The mark that a terminal shows in the cell, or null.
    const Mark* markAt(Cell cell) const;
    bool isInALine(Cell cell) const;
    /// The cells that are marked or in a line, from the left and upwards.
    std::vector<Cell> cells() const;

    /// A terminal's label for a mark, at most three characters wide, such as "B12", "y!" or "Y?".
    std::string labelOf(const Mark& mark, const Players& players) const;
    /// Whose lines are drawn, for a legend.
    std::string linesInWords(const Players& players) const;
    /// One line of explanation for each kind of mark that is shown.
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
    /// If the step asks for a move: the step that answers each column, from the left. An answer
    /// that names its `column` settles the question, and takes the place of the next step.
    std::vector<Step> answers = {};
    /// The column that is named as the one to play, by a hint or as the answer to a question.
    std::optional<int> column = std::nullopt;

    std::string textWithRule(std::string_view gap = " ") const {
        return rule.empty() ? text : text + std::string(gap) + "Next time: " + rule;
    }
};

}  // namespace connect4::app
