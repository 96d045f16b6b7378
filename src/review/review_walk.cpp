#include "review/review_walk.hpp"

#include <algorithm>
#include <utility>

namespace connect4 {

ReviewWalk::ReviewWalk(ReviewPages pages) : pages_(std::move(pages)) {
    open(0);
}

const ReviewedMove* ReviewWalk::move() const {
    return pages_.move(step_ < pages_.saved.game.moveCount() ? step_ + 1 : 0);
}

void ReviewWalk::open(std::size_t page) {
    const int number = pages_.pages[page].number;
    goTo(number == 0 ? pages_.saved.game.moveCount() : number - 1);
    page_ = page;
}

void ReviewWalk::goTo(int step) {
    step_ = std::clamp(step, 0, pages_.saved.game.moveCount());
    lastTry_.reset();
    const auto found = std::ranges::find_if(pages_.pages, [&](const Page& page) {
        return page.kind == Page::Kind::Mistake && page.number == step_ + 1;
    });
    page_ =
        found == pages_.pages.end() ? std::nullopt : std::optional(found - pages_.pages.begin());
}

void ReviewWalk::turnPage(int direction) {
    const std::vector<Page>& all = pages_.pages;
    const auto later = std::ranges::find_if(all, [&](const Page& page) {
        return page.kind == Page::Kind::Mistake && page.number > step_;
    });
    const std::size_t next = page_ ? *page_ + 1 : static_cast<std::size_t>(later - all.begin());
    open((direction > 0 ? next : page_.value_or(next) + all.size() - 1) % all.size());
}

bool ReviewWalk::tryColumn(int column) {
    const bool canBeTried = move() != nullptr && move()->before.canPlay(column);
    lastTry_ = canBeTried ? column : lastTry_;
    return canBeTried;
}

}  // namespace connect4
