#pragma once

// What a short review is about: whom it speaks to, and which of their moves it shows.

#include <optional>

#include "archive/saved_game.hpp"
#include "review/review.hpp"

namespace connect4 {

struct Story {
    SavedGame saved;
    Review review;
    /// Who is spoken to: the person against the computer, or else the loser, or else whoever has
    /// more to learn.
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

    /// Whether the whole game marks the move: it is a mistake, or one that the short review blames.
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

/// The move of `side` whose advice is worth most. A missed four comes first, and then a move that
/// led to the way in which the game was really lost.
const ReviewedMove* momentOf(const Review& review, Side side);

/// The move with which `side` let go of the best outcome that it ever held. It is null unless the
/// opponent is one that gives nothing back: level 8 or above, or a player who is perfect for ten
/// moves.
const ReviewedMove* outcomeLetGo(const SavedGame& saved, const Review& review, Side side);

}  // namespace connect4
