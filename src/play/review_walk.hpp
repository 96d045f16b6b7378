#pragma once

#include <optional>
#include <vector>

#include "coach/review.hpp"
#include "play/match.hpp"

namespace connect4 {

/// Someone going through a review. They stand before a move, so that it can be tried again.
class ReviewWalk {
public:
    /// At the turning point, or at the end if there is none. `review` is that of `game`.
    ReviewWalk(Game game, Players players, Review review);

    const Game& game() const { return game_; }
    const Players& players() const { return players_; }
    const Review& review() const { return review_; }

    /// How many moves are on the board.
    int step() const { return step_; }
    /// The move that comes next; null at the end.
    const ReviewedMove* move() const;
    /// That move is the error that decided a finished game.
    bool isAtDecidingError() const;
    /// The steps before the errors other than the turning point.
    std::vector<int> otherErrors() const;

    void goTo(int step);
    /// To the nearest move with a remark before (-1) or after (1) this one, if there is one.
    void jump(int direction);

    /// Tries `column` in place of the move. Returns false, and does nothing, if it can't be played.
    bool tryColumn(int column);
    void reveal() { revealed_ = true; }

    std::optional<int> lastTry() const { return lastTry_; }
    bool isSolved() const { return lastTry_ && move()->isImprovedBy(*lastTry_); }
    /// The answer may be shown: it was asked for, or found.
    bool isRevealed() const { return revealed_; }

    /// A game against the computer from here, for the side to move; nothing after the end.
    std::optional<Match> practice() const;

private:
    Game game_;
    Players players_;
    Review review_;
    int step_ = 0;
    std::optional<int> lastTry_;
    bool revealed_ = false;
};

}  // namespace connect4
