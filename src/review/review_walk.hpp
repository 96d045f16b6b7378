#pragma once

#include <optional>

#include "review/pages.hpp"

namespace connect4 {

/// Someone going through a review, by its pages or a move at a time. They stand before a move, so
/// that it can be tried again.
class ReviewWalk {
public:
    /// At the summary.
    explicit ReviewWalk(ReviewPages pages);

    const ReviewPages& pages() const { return pages_; }
    /// Null at a move that has none.
    const Page* page() const { return page_ ? &pages_.pages[*page_] : nullptr; }

    /// How many moves are on the board.
    int step() const { return step_; }
    Game position() const { return pages_.saved.game.upTo(step_); }
    /// The move that comes next; null at the end.
    const ReviewedMove* move() const;

    void goTo(int step);
    /// To the page after (1) or before (-1) this place, and round.
    void turnPage(int direction);

    /// Tries `column` in place of the move. Returns false, and does nothing, if it can't be played.
    bool tryColumn(int column);
    std::optional<int> lastTry() const { return lastTry_; }

private:
    void open(std::size_t page);

    ReviewPages pages_;
    std::optional<std::size_t> page_;
    int step_ = 0;
    std::optional<int> lastTry_;
};

}  // namespace connect4
