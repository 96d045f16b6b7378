#pragma once

#include <optional>
#include <stop_token>

#include "engine/hint.hpp"
#include "review/flaw.hpp"
#include "review/puzzle.hpp"

namespace connect4 {

/// What a wrong move leads to.
struct Refutation {
    Verdict verdict;
    /// The defender's best answer, unless the board is full.
    std::optional<Hint> reply;
    /// Why the move loses, if it does and the proof is near.
    std::optional<Proof> proof = std::nullopt;
    std::optional<Flaw> flaw = std::nullopt;
};

/// Someone solving a puzzle, with the computer defending.
class PuzzleAttempt {
public:
    explicit PuzzleAttempt(const Puzzle& puzzle) : puzzle_(puzzle), game_(puzzle.game) {}

    const Puzzle& puzzle() const { return puzzle_; }
    const Game& game() const { return game_; }
    /// For a win in time.
    int movesLeft() const {
        return puzzle_.length - (game_.moveCount() - puzzle_.game.moveCount()) / 2;
    }
    bool isSolved() const { return isSolved_; }
    /// There has been no wrong move and no hint.
    bool isClean() const { return isClean_; }
    /// After a defence that was right, but would lose to perfect play: a column that would not.
    std::optional<int> sounderColumn() const { return sounderColumn_; }

    /// The next step of a hint. The puzzle itself is the nudge, so the first is the column.
    HintStep takeHint(Engine& engine);

    /// Plays `column` if it serves the goal, and unless that solves it, the longest defence.
    /// Otherwise the board stays as it is. The column must be playable.
    bool tryColumn(Engine& engine, int column);

    /// What a column that tryColumn() refuses leads to.
    Refutation refute(Engine& engine, int column, const std::stop_token& stop = {}) const;

private:
    /// Of the position that stands, with or without the player's latest move.
    Analysis analysis(Engine& engine) const;
    /// The column that follows, if that is being taught and serves the goal.
    std::optional<int> followingColumn(Engine& engine) const;
    bool servesTheGoal(Engine& engine, int column) const;
    /// Whether it is one of several answers and forces a block, after which a defence is there to
    /// find and most columns still lose.
    bool onlyStalls(Engine& engine, int column) const;

    Puzzle puzzle_;
    Game game_;
    bool isSolved_ = false;
    bool isClean_ = true;
    std::optional<int> sounderColumn_;
    HintStep::Kind lastHint_ = HintStep::Kind::Nudge;
};

}  // namespace connect4
