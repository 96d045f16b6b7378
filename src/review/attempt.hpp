#pragma once

#include <optional>
#include <stop_token>

#include "engine/hint.hpp"
#include "review/puzzle.hpp"

namespace connect4 {

/// What a wrong move leads to.
struct Refutation {
    /// The verdict on the wrong move, or on the answers if the puzzle showsAnswers.
    Verdict verdict;
    /// The columns to play instead, the recommended one first. Only a puzzle that showsAnswers
    /// lists the others that keep the outcome.
    std::vector<int> answers;
    /// The defender's best reply. There is none if the board is full or the puzzle showsAnswers.
    std::optional<int> reply = std::nullopt;
};

/// One attempt at a puzzle, in which the computer plays the other side.
class PuzzleAttempt {
public:
    struct Try {
        Game position;
        int column = 0;
        bool isRight = false;
        /// True if there was no hint and no other try in that position.
        bool isFirst = false;
        /// True if the position is one whose answer the opening trainer wants to be learnt.
        bool isToBeLearnt = false;
    };

    explicit PuzzleAttempt(const Puzzle& puzzle) : puzzle_(puzzle), game_(puzzle.game) {}

    const Puzzle& puzzle() const { return puzzle_; }
    const Game& game() const { return game_; }
    /// The moves that are left to win in, if the goal is WinInTime.
    int movesLeft() const {
        return puzzle_.length - (game_.moveCount() - puzzle_.game.moveCount()) / 2;
    }
    bool isSolved() const { return isSolved_; }
    /// True while there has been no slip, which is a wrong move or a hint.
    bool isClean() const { return isClean_; }
    /// How many moves were right before the first wrong one or the first hint.
    int cleanMoves() const { return cleanMoves_; }
    /// The latest try. There is none at the start, or after a hint.
    const std::optional<Try>& lastTry() const { return lastTry_; }
    /// After a defence that was right but would lose to perfect play, this is a column that holds.
    std::optional<int> sounderColumn() const { return sounderColumn_; }

    /// The next step of a hint. The puzzle's task serves as the nudge, so it starts with the
    /// column.
    HintStep takeHint(Engine& engine);

    /// Plays `column` if it serves the goal, and then the computer's reply unless the puzzle is
    /// solved. For a wrong column it returns false and leaves the board alone. The column must be
    /// playable.
    bool tryColumn(Engine& engine, int column);

    /// What a column that tryColumn() refuses leads to.
    Refutation refute(Engine& engine, int column, const std::stop_token& stop = {}) const;

private:
    /// Analyses the current position, whichever side is to move in it.
    Analysis analysis(Engine& engine) const;
    /// Analyses a position of the learner's just deeply enough for servesTheGoal().
    Analysis analysisToJudge(Engine& engine) const;
    bool servesTheGoal(const Analysis& judged, int column) const;
    /// The column of the method that is being taught, if there is one and it serves the goal.
    std::optional<int> taughtColumn(Engine& engine) const;
    /// The computer's reply to the learner's latest move.
    int defence(Engine& engine) const;
    /// True if a right defence only puts the danger off: it forces a block, after which at least
    /// half of the columns still lose. The learner then has to find the real defence too.
    bool onlyStalls(Engine& engine, int column) const;

    Puzzle puzzle_;
    Game game_;
    bool isSolved_ = false;
    bool isClean_ = true;
    bool hasHadHelpHere_ = false;
    int cleanMoves_ = 0;
    std::optional<Try> lastTry_;
    std::optional<int> sounderColumn_;
    HintStep::Kind lastHint_ = HintStep::Kind::Nudge;
};

}  // namespace connect4
