#pragma once

#include <chrono>
#include <optional>

#include "screen/board_picture.hpp"
#include "screen/input.hpp"
#include "screen/view.hpp"

namespace connect4::app {

/// A board that can be played on, with a panel beside it: the chosen column, and the falling disc.
class BoardPane {
public:
    /// Returns the panel.
    Area draw(Canvas& canvas, const BoardView& shown);

    /// Lets the one or two discs that are new since the last call fall in turn, and shows any other
    /// change at once.
    void follow(const BoardView& board);

    /// Moves the chosen column, and returns the column if `input` drops a disc.
    std::optional<int> columnFor(const Input& input, Size size);

    int chosenOn(Size size) const {
        return std::min(chosen_.value_or((size.columns() + 1) / 2), size.columns());
    }

    /// Shows the game's last disc falling, if `animate`.
    void drop(const Game& game, bool animate);
    /// Once that disc has landed, the four is left in view for a moment.
    void celebrate(bool withConfetti = true) {
        celebrated_ = isFalling() ? 0 : 1;
        hasConfetti_ = withConfetti;
    }
    /// Enter and Space drop nothing until a column has been chosen again.
    void loseAim() { isAimed_ = false; }

    /// Brings the fall up to the present. Only this moves it, so that a disc can't land between two
    /// questions and leave a screen waiting for a frame that never comes.
    void advance();
    bool isFalling() const { return fallen_ < 1; }
    bool isMoving() const { return isFalling() || celebrated_ < 1; }

    /// Over everything else, on the parts of the canvas that are blank.
    void drawConfetti(Canvas& canvas) const;

private:
    using Clock = std::chrono::steady_clock;

    BoardPlace layout_;
    std::optional<int> chosen_;
    std::optional<int> suggested_;
    /// The view's game, and as much of it as has begun to fall.
    std::optional<Game> followed_;
    Game shown_;
    Clock::time_point droppedAt_;
    std::chrono::duration<double> fallTime_{};
    /// The part of the fall's time that has passed.
    double fallen_ = 1;
    double celebrated_ = 1;
    bool hasConfetti_ = false;
    bool isAimed_ = true;
};

}  // namespace connect4::app
