#include "review/pages.hpp"

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

double worthAsLesson(const ReviewedMove* move) {
    return move != nullptr && move->advice ? move->chanceGivenUp() * move->advice->visibility : 0;
}

Side learnerOf(const SavedGame& saved, const Review& review) {
    if (saved.players.remoteSide() && saved.players.first.seat != saved.players.second.seat) {
        return opponent(*saved.players.remoteSide());
    }
    if (const std::optional<Side> other =
            saved.players.onlyComputer() ? saved.players.onlyComputer() : saved.result().winner) {
        return opponent(*other);
    }
    return worthAsLesson(momentOf(review, Side::First)) >=
                   worthAsLesson(momentOf(review, Side::Second))
               ? Side::First
               : Side::Second;
}

/// The move that stands out most from the others, where making or blocking a four counts for less.
int praiseFor(const Review& review, Side side) {
    constexpr double leastMargin = 0.1;
    const auto merit = [&](const ReviewedMove& move) {
        const bool isPlain = !winningColumns(move.before, side).empty() ||
                             !winningColumns(move.before, opponent(side)).empty();
        return move.side() == side && move.margin() >= leastMargin
                   ? move.margin() / (isPlain ? 10 : 1)
                   : 0;
    };
    const auto best = std::ranges::max_element(review.moves, {}, merit);
    return best != review.moves.end() && merit(*best) > 0 ? best->number() : 0;
}

}  // namespace

const ReviewedMove* momentOf(const Review& review, Side side) {
    const ReviewedMove* moment = nullptr;
    for (const ReviewedMove& move : review.moves) {
        moment =
            move.side() == side && worthAsLesson(&move) > worthAsLesson(moment) ? &move : moment;
    }
    return moment;
}

bool ReviewPages::endsElsewhere() const {
    if (moment() == nullptr || saved.game.winner() != opponent(learner)) {
        return false;
    }
    const AdviceReason& why = moment()->advice->reason;
    const bool isLastMove = moment()->number() == saved.game.moveCount() - 1;
    const bool isTheTrap = moment()->number() == saved.game.moveCount() - 3 &&
                           (std::holds_alternative<reason::OpenPair>(why) ||
                            std::holds_alternative<reason::AllowedWin>(why));
    return !isLastMove && (!isTheTrap || endingOf(saved.game).isOversight());
}

ReviewPages pagesOf(SavedGame saved, Review review, std::optional<Side> reader) {
    const Side learner = reader.value_or(learnerOf(saved, review));
    const ReviewedMove* const moment = momentOf(review, learner);
    std::vector<Page> pages{{Page::Kind::Summary, moment == nullptr ? 0 : moment->number()}};
    if (saved.game.winner() && saved.wasPlayed(saved.game.moveCount() - 1)) {
        pages.push_back({Page::Kind::Ending, saved.game.moveCount() - 1});
    }
    for (const ReviewedMove& move : review.moves) {
        for (const auto& [kind, isThere] : {std::pair{Page::Kind::Mistake, move.isFlagged()},
                                            {Page::Kind::Loss, move.why.has_value()},
                                            {Page::Kind::MissedWin, move.missed.has_value()}}) {
            if (isThere) {
                pages.push_back({kind, move.number()});
            }
        }
    }
    const int praised = praiseFor(review, learner);
    return {std::move(saved), std::move(review), learner, praised, std::move(pages)};
}

}  // namespace connect4
