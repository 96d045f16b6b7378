#include "play/review_walk.hpp"

#include <cassert>
#include <utility>

namespace connect4 {

using Remark = ReviewedMove::Remark;

ReviewWalk::ReviewWalk(Game game, Players players, Review review)
    : game_(std::move(game)), players_(std::move(players)), review_(std::move(review)) {
    assert(review_.moves.size() == game_.moves().size());
    const ReviewedMove* const turningPoint = review_.turningPoint();
    goTo(turningPoint != nullptr ? turningPoint->number() - 1 : game_.moveCount());
}

const ReviewedMove* ReviewWalk::move() const {
    return step_ < game_.moveCount() ? &review_.moves[static_cast<std::size_t>(step_)] : nullptr;
}

bool ReviewWalk::isAtDecidingError() const {
    return game_.isOver() && move() != nullptr && move() == review_.turningPoint() &&
           move()->remark == Remark::Error;
}

std::vector<int> ReviewWalk::otherErrors() const {
    std::vector<int> steps;
    for (const ReviewedMove& move : review_.moves) {
        if (move.remark == Remark::Error && &move != review_.turningPoint()) {
            steps.push_back(move.number() - 1);
        }
    }
    return steps;
}

void ReviewWalk::goTo(int step) {
    assert(step >= 0 && step <= game_.moveCount());
    step_ = step;
    lastTry_.reset();
    revealed_ = false;
}

void ReviewWalk::jump(int direction) {
    assert(direction == 1 || direction == -1);
    for (int step = step_ + direction; step >= 0 && step < game_.moveCount(); step += direction) {
        if (review_.moves[static_cast<std::size_t>(step)].remark != Remark::None) {
            goTo(step);
            return;
        }
    }
}

bool ReviewWalk::tryColumn(int column) {
    if (move() == nullptr || !move()->before.canPlay(column)) {
        return false;
    }
    lastTry_ = column;
    revealed_ = revealed_ || isSolved();
    return true;
}

std::optional<Match> ReviewWalk::practice() const {
    const Game position = game_.upTo(step_);
    return position.isOver() ? std::nullopt : std::optional(Match::practice(position, players_));
}

}  // namespace connect4
