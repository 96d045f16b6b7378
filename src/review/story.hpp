#pragma once

// What a short review is about: whom it speaks to, and which of their moves it shows.

#include <optional>

#include "archive/saved_game.hpp"
#include "review/review.hpp"

namespace connect4 {

struct Story {
    SavedGame saved;
    Review review;
    /// The side that the review speaks to: the person who played the computer or a remote friend,
    /// or else the loser, or else whoever has more to learn.
    Side learner = Side::First;
    /// The number of the learner's move that the review teaches, or 0 if there is none.
    int momentNumber = 0;
    /// The number of the learner's decisiveError(), or 0 if there is none.
    int decisiveNumber = 0;

    /// The move with that number, or null for 0.
    const ReviewedMove* move(int number) const {
        return number == 0 ? nullptr : &review.moves.at(static_cast<std::size_t>(number - 1));
    }
    /// The move that the review teaches, or null. Its advice has a reason that the board shows.
    const ReviewedMove* moment() const { return move(momentNumber); }
    /// A move of the learner's that was far better than any other, for a reason that the board
    /// shows. It may be null.
    const ReviewedMove* praised() const;

    /// True if the view of the whole game marks the move: it is a mistake, or the review blames it.
    bool isMarked(const ReviewedMove& move) const {
        return move.isMistake() || move.number() == momentNumber || move.number() == decisiveNumber;
    }

    /// True if there are moves and all of them were set up, as those of a board are.
    bool isOnlySetUp() const {
        return saved.opening > 0 && !saved.wasPlayed(saved.game.moveCount());
    }
    /// True if the game was won, but the loser's last move was set up and so tells nothing.
    bool hasSetUpWin() const {
        return saved.game.winner() && !saved.wasPlayed(saved.game.moveCount() - 1);
    }
};

/// `reader` is the side to speak to, if that is known.
Story storyOf(SavedGame saved, Review review, std::optional<Side> reader = std::nullopt);

/// The move of `side` that has most to teach, or null. A missed four and a move that led to the
/// real loss come before all others, and after that the worth of the advice decides.
const ReviewedMove* momentOf(const Review& review, Side side);

/// The error with which `side` gave away the best outcome that it ever had. It is null unless the
/// opponent makes no errors in return: level 8 or above, or someone with ten or more moves that are
/// all perfect.
const ReviewedMove* decisiveError(const SavedGame& saved, const Review& review, Side side);

}  // namespace connect4
