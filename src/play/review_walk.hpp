#pragma once

#include <optional>
#include <vector>

#include "coach/review.hpp"
#include "play/live_game.hpp"

namespace connect4 {

/// Someone going through a review. They stand before a move, so that it can be tried again.
class ReviewWalk {
public:
    /// What is shown of a move.
    enum class Page { Question, Consequence, Better };

    /// At the end of the game. `review` is that of `game`.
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
    bool isAtLastChance() const;
    bool isAtPlainWin() const;
    /// The last step led from the last stop back to the end, so a summary gives nothing away.
    bool hasSeenAllStops() const { return hasSeenAllStops_; }
    /// Against the computer, the person's side.
    std::optional<Side> learner() const;
    /// Whether that move is the computer's, and so a chance for the learner and nothing to retry.
    bool isChance() const { return move() != nullptr && learner() == opponent(move()->side()); }
    /// The steps worth stopping at: the turning point, the last chance, the plain win, and the
    /// other errors. Against the computer those are the learner's alone, and the simplest comes
    /// first.
    std::vector<int> stops() const;

    void goTo(int step);
    /// To the nearest move with a remark before (-1) or after (1) this one, if there is one.
    void jump(int direction);

    /// Tries `column` in place of the move. Returns false, and does nothing, if it can't be played.
    bool tryColumn(int column);
    void reveal();
    /// Goes on to the next thing to see: from the end to the first stop, from a question to what
    /// the move led to, to what was better, and to the next stop.
    void advance();

    std::optional<int> lastTry() const { return lastTry_; }
    bool isSolved() const { return lastTry_ && move()->isImprovedBy(*lastTry_); }
    /// The answer may be shown: it was asked for, or found.
    bool isRevealed() const { return page_ != Page::Question; }
    Page page() const { return page_; }

    /// A game against the computer from here, for the side to move. After the end it is from the
    /// turning point, or nothing if there is none.
    std::optional<LiveGame> practice() const;

private:
    Game game_;
    Players players_;
    Review review_;
    int step_ = 0;
    std::optional<int> lastTry_;
    Page page_ = Page::Question;
    bool hasSeenAllStops_ = false;
};

}  // namespace connect4
