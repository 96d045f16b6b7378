#pragma once

#include <connect4/game.hpp>
#include <connect4/solver.hpp>

#include <optional>

namespace connect4 {

/// What a score means for the player to move.
struct Verdict {
    enum class Kind { Loss, Draw, Win, Unknown };

    Kind kind = Kind::Unknown;
    /// For a win or a loss, how many more discs the winner needs. It is only an upper bound unless
    /// isExact().
    int moves = 0;
    ScoreRange range;

    /// `range` is the score of `game`, or of one of its columns.
    static Verdict of(const Game& game, ScoreRange range);
    static Verdict of(const Game& game, int score) { return of(game, {score, score}); }

    /// The side that can force a win, if any, given that the verdict is for `mover`.
    std::optional<Side> winner(Side mover) const {
        if (kind == Kind::Win || kind == Kind::Loss) {
            return kind == Kind::Win ? mover : opponent(mover);
        }
        return std::nullopt;
    }

    bool isExact() const { return range.isExact(); }
    bool isWinWithin(int limit) const { return kind == Kind::Win && moves <= limit; }
    bool isLossWithin(int limit) const { return kind == Kind::Loss && moves <= limit; }
};

}  // namespace connect4
