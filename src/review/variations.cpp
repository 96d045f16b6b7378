#include "review/variations.hpp"

#include <algorithm>
#include <cassert>

namespace connect4 {

Variations::Variations(const Game& game, int step) : lines_{game}, step_(step) {
    assert(step >= 0 && step <= game.moveCount());
}

bool Variations::play(int column) {
    const bool isLegal = position().canPlay(column);
    if (isLegal) {
        add(position().after(column));
    }
    return isLegal;
}

void Variations::goTo(int step) {
    assert(step >= 0 && step <= line().moveCount());
    step_ = step;
}

void Variations::switchLine(int direction) {
    assert(direction == 1 || direction == -1);
    current_ = (current_ + (direction > 0 ? 1 : lines_.size() - 1)) % lines_.size();
    step_ = line().moveCount();
}

void Variations::add(const Game& game) {
    const auto hasIt = [&](const Game& known) { return known.upTo(game.moveCount()) == game; };
    step_ = game.moveCount();
    if (hasIt(line())) {
        return;
    }
    if (const auto found = std::ranges::find_if(lines_, hasIt); found != lines_.end()) {
        current_ = static_cast<std::size_t>(found - lines_.begin());
    } else if (line().moves().empty() || game.upTo(line().moveCount()) == line()) {
        lines_[current_] = game;
    } else {
        current_ = lines_.size();
        lines_.push_back(game);
    }
}

}  // namespace connect4
