#include "play/review_walk.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace connect4 {

using Remark = ReviewedMove::Remark;

ReviewWalk::ReviewWalk(Game game, Players players, Review review)
    : game_(std::move(game)), players_(std::move(players)), review_(std::move(review)) {
    assert(review_.moves.size() == game_.moves().size());
    goTo(game_.moveCount());
}

const ReviewedMove* ReviewWalk::move() const {
    return step_ < game_.moveCount() ? &review_.moves[static_cast<std::size_t>(step_)] : nullptr;
}

bool ReviewWalk::isAtDecidingError() const {
    return game_.isOver() && move() != nullptr && move() == review_.turningPoint() &&
           move()->remark == Remark::Error;
}

bool ReviewWalk::isAtLastChance() const {
    return review_.lastChance && review_.lastChance->before.moveCount() == step_ &&
           move()->remark != Remark::Error;
}

bool ReviewWalk::isAtPlainWin() const {
    return review_.plainWin && review_.plainWin->position.moveCount() == step_ &&
           move()->remark != Remark::Error;
}

std::optional<Side> ReviewWalk::learner() const {
    const std::optional<Side> computer = players_.onlyComputer();
    return computer ? std::optional(opponent(*computer)) : std::nullopt;
}

std::vector<int> ReviewWalk::stops() const {
    std::vector<int> steps;
    const auto add = [&](const ReviewedMove* move) {
        if (move != nullptr && std::ranges::count(steps, move->number() - 1) == 0) {
            steps.push_back(move->number() - 1);
        }
    };
    const ReviewedMove* const turningPoint = review_.turningPoint();
    if (turningPoint != nullptr && learner() == opponent(turningPoint->side())) {
        add(review_.simplestError(*learner()));
    }
    add(turningPoint);
    const auto moveIn = [&](const Game& position) {
        return &review_.moves[position.moves().size()];
    };
    add(review_.lastChance ? moveIn(review_.lastChance->before) : nullptr);
    add(review_.plainWin ? moveIn(review_.plainWin->position) : nullptr);
    add(learner() ? review_.simplestError(*learner()) : nullptr);
    for (const ReviewedMove& move : review_.moves) {
        if (move.remark == Remark::Error && learner() != opponent(move.side())) {
            add(&move);
        }
    }
    return steps;
}

void ReviewWalk::goTo(int step) {
    assert(step >= 0 && step <= game_.moveCount());
    step_ = step;
    lastTry_.reset();
    hasSeenAllStops_ = false;
    page_ = isChance() && move()->remark != Remark::None ? Page::Consequence : Page::Question;
}

void ReviewWalk::reveal() {
    page_ = std::max(page_, Page::Consequence);
}

void ReviewWalk::advance() {
    if (move() != nullptr && move()->remark != Remark::None && !isChance() && !isAtPlainWin() &&
        !isAtLastChance() && page_ != Page::Better) {
        page_ = page_ == Page::Question ? Page::Consequence : Page::Better;
        return;
    }
    const std::vector<int> steps = stops();
    const auto here = std::ranges::find(steps, step_);
    const auto next = here == steps.end() ? steps.begin() : here + 1;
    goTo(next == steps.end() ? game_.moveCount() : *next);
    hasSeenAllStops_ = next == steps.end();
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
    if (isSolved()) {
        reveal();
    }
    return true;
}

std::optional<LiveGame> ReviewWalk::practice() const {
    const bool ended = move() == nullptr && game_.isOver() && !stops().empty();
    const Game position = game_.upTo(ended ? stops().front() : step_);
    return position.isOver() ? std::nullopt : std::optional(LiveGame::practice(position, players_));
}

}  // namespace connect4
