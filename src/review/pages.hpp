#pragma once

// What a review shows, and in which order. Every front end and the JSON go through this list.

#include <optional>
#include <vector>

#include "archive/saved_game.hpp"
#include "review/review.hpp"

namespace connect4 {

struct Page {
    enum class Kind {
        /// The short review: how the game went, one moment, and a rule for next time.
        Summary,
        /// The board that the loser faced on their last move, if they played that move.
        Ending,
        /// A flagged move, and what was better.
        Mistake,
        /// The proof that the position after that move is lost, or that the one before it was won.
        Loss,
        MissedWin,
    };

    Kind kind = Kind::Summary;
    /// The number of the move that it is about; 0 for none.
    int number = 0;
};

struct ReviewPages {
    SavedGame saved;
    Review review;
    /// Who is spoken to: the person against the computer, or else the loser, or else whoever has
    /// more to learn.
    Side learner = Side::First;
    /// The number of a move of theirs that was hard to find; 0 for none.
    int praised = 0;
    /// The summary comes first. Proofs are there if the review has them.
    std::vector<Page> pages = {};

    /// Null for 0.
    const ReviewedMove* move(int number) const {
        return number == 0 ? nullptr : &review.moves.at(static_cast<std::size_t>(number - 1));
    }
    /// The learner's move to learn from, which has advice. Null if there is none.
    const ReviewedMove* moment() const { return move(pages.front().number); }
    /// True if there are moves and all of them were set up, as those of a board are.
    bool isOnlySetUp() const {
        return saved.opening > 0 && !saved.wasPlayed(saved.game.moveCount());
    }
    /// True if the game was won, but the loser's last move was set up and so tells nothing.
    bool hasSetUpWin() const {
        return saved.game.winner() && !saved.wasPlayed(saved.game.moveCount() - 1);
    }
    /// Whether the learner lost in a way that the moment's board does not show.
    bool endsElsewhere() const;
};

/// The move of `side` that gave up most chance, where a reason that is hard to see counts for less.
const ReviewedMove* momentOf(const Review& review, Side side);

/// `reader` is the side to speak to, if that is known.
ReviewPages pagesOf(SavedGame saved, Review review, std::optional<Side> reader = std::nullopt);

}  // namespace connect4
