#pragma once

#include <connect4/game.hpp>

#include <chrono>
#include <optional>

#include "screen/canvas.hpp"
#include "screen/screen.hpp"

namespace connect4::app {

/// The fall of each new disc, and the confetti after a winning one.
class DropAnimation {
public:
    /// If `discsFall`, the one or two discs that are new since the last call fall in turn. Any
    /// other change is shown at once. Time passes only in this call, so that a disc can't land
    /// between two questions and leave a screen waiting for a frame that never comes.
    void follow(const Game& game, bool discsFall);

    Motion motion() const;
    /// The game up to the disc that is falling.
    const Game& shown() const { return shown_; }
    /// How much of the fall's time has passed, from 0 to 1.
    double fallen() const { return motion() == Motion::Falling ? elapsed_ / fallTime_ : 1; }

    /// Draws only while a win is celebrated, and only where the canvas is blank.
    void drawConfetti(Canvas& canvas) const;

private:
    using Seconds = std::chrono::duration<double>;
    static constexpr Seconds celebration{1.8};

    std::optional<Game> followed_;
    Game shown_;
    /// When the last disc of `shown_` was let go, unless it was shown at once.
    std::optional<std::chrono::steady_clock::time_point> droppedAt_;
    Seconds elapsed_{};
    Seconds fallTime_{};
};

}  // namespace connect4::app
