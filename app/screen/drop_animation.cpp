#include "screen/drop_animation.hpp"

#include <cmath>
#include <utility>

#include "engine/dice.hpp"

namespace connect4::app {

void DropAnimation::follow(const Game& game, bool discsFall) {
    if (const std::optional<Game> before = std::exchange(followed_, game); before != game) {
        const bool falls = discsFall && before && game.moveCount() <= before->moveCount() + 2 &&
                           game.upTo(before->moveCount()) == before;
        shown_ = falls ? *before : game;
        droppedAt_.reset();
    }
    const auto now = std::chrono::steady_clock::now();
    elapsed_ = now - droppedAt_.value_or(now);
    if (shown_ != game && motion() != Motion::Falling) {
        shown_ = game.upTo(shown_.moveCount() + 1);
        droppedAt_ = now;
        elapsed_ = {};
        fallTime_ = Seconds(0.13) * std::sqrt(game.size().rows() + 1 - shown_.lastMove()->row);
    }
}

Motion DropAnimation::motion() const {
    if (droppedAt_ && elapsed_ < fallTime_) {
        return Motion::Falling;
    }
    return droppedAt_ && shown_.winner() && elapsed_ < fallTime_ + celebration ? Motion::Celebrating
                                                                               : Motion::None;
}

void DropAnimation::drawConfetti(Canvas& canvas) const {
    const int scraps = motion() == Motion::Celebrating ? canvas.width() * 3 / 2 : 0;
    const double done = (elapsed_ - fallTime_) / celebration;
    // The fixed seed gives each scrap the same place, delay and speed in every frame.
    Dice dice(1);
    for (int scrap = 0; scrap < scraps; ++scrap) {
        const double sway = std::sin(done * 12 + scrap);
        const int x = dice.below(canvas.width()) + static_cast<int>(2 * sway);
        const int start = -dice.below(canvas.height());
        const int y = start + static_cast<int>(done * canvas.height() * (20 + dice.below(10)) / 10);
        const auto isBlank = [&](int at) {
            return at >= 0 && at < canvas.width() && canvas.at(at, y).glyph == " " &&
                   canvas.at(at, y).ink.background == Color::Default;
        };
        if (y >= 0 && y < canvas.height() - 1 && isBlank(x - 1) && isBlank(x) && isBlank(x + 1)) {
            canvas.write(x, y, sway > 0 ? canvas.choose("★", "*") : canvas.choose("•", "+"),
                         {scrap % 2 == 0 ? Color::Blue : Color::Yellow});
        }
    }
}

}  // namespace connect4::app
