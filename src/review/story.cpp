#include "review/story.hpp"

#include <algorithm>
#include <utility>

#include "proof/effect.hpp"

namespace connect4 {
namespace {

std::pair<bool, double> rankAsMoment(const ReviewedMove* move) {
    if (move == nullptr || !move->advice || move->advice->kind == Advice::Kind::TooDeep) {
        return {false, 0};
    }
    const Advice& advice = *move->advice;
    return {advice.showsTheLoss || (advice.kind == Advice::Kind::MissedFour && move->isMistake()),
            advice.worth};
}

Side learnerOf(const SavedGame& saved, const Review& review) {
    if (saved.players.remoteSide() && saved.players.first.seat != saved.players.second.seat) {
        return opponent(*saved.players.remoteSide());
    }
    if (const std::optional<Side> other =
            saved.players.onlyComputer() ? saved.players.onlyComputer() : saved.result().winner) {
        return opponent(*other);
    }
    return rankAsMoment(momentOf(review, Side::First)) >=
                   rankAsMoment(momentOf(review, Side::Second))
               ? Side::First
               : Side::Second;
}

bool givesNothingBack(const SavedGame& saved, const Review& review, Side side) {
    constexpr int expertLevel = 8;
    constexpr int enoughMoves = 10;
    if (const std::optional<int> level = saved.players[side].level) {
        return *level >= expertLevel;
    }
    const auto isOwn = [&](const ReviewedMove& move) {
        return move.side() == side && !move.isSetUp;
    };
    return std::ranges::count_if(review.moves, isOwn) >= enoughMoves &&
           std::ranges::none_of(review.moves, [&](const ReviewedMove& move) {
               return isOwn(move) && (!move.verdict().isExact() || move.chanceGivenUp() > 0);
           });
}

}  // namespace

const ReviewedMove* momentOf(const Review& review, Side side) {
    const ReviewedMove* moment = nullptr;
    for (const ReviewedMove& move : review.moves) {
        moment = move.side() == side && rankAsMoment(&move) > rankAsMoment(moment) ? &move : moment;
    }
    return moment;
}

const ReviewedMove* decisiveError(const SavedGame& saved, const Review& review, Side side) {
    const auto held = [](const ReviewedMove& move) {
        return outcomeOf(move.analysis.position.range.lowest);
    };
    const ReviewedMove* last = nullptr;
    for (const ReviewedMove& move : review.moves) {
        if (move.side() == side && !move.isSetUp &&
            (last == nullptr || held(move) >= held(*last))) {
            last = &move;
        }
    }
    const bool isDecisive = last != nullptr && last->remark == ReviewedMove::Remark::Error &&
                            givesNothingBack(saved, review, opponent(side));
    return isDecisive ? last : nullptr;
}

const ReviewedMove* Story::praised() const {
    const auto merit = [&](const ReviewedMove& move) {
        if (move.side() != learner) {
            return 0.0;
        }
        const Effect effect = effectOf(move.before, move.column);
        const bool breaksTwo = effect.kind == Effect::Kind::Spoils &&
                               discsIn(move.before.board(), *effect.four, opponent(learner)) == 2;
        if (effect.kind == Effect::Kind::MakesFour || (effect.isQuiet() && !breaksTwo)) {
            return 0.0;
        }
        // A block is easy to find, so it is praised only if there is nothing better to praise.
        return move.margin() / (effect.kind == Effect::Kind::Blocks ? 3 : 1);
    };
    constexpr double leastMerit = 0.1;
    const auto best = std::ranges::max_element(review.moves, {}, merit);
    return best != review.moves.end() && merit(*best) >= leastMerit ? &*best : nullptr;
}

Story storyOf(SavedGame saved, Review review, std::optional<Side> reader) {
    const Side learner = reader.value_or(learnerOf(saved, review));
    const ReviewedMove* const moment = momentOf(review, learner);
    // A winner is shown only a mistake that is plain at a glance.
    const bool isShown =
        moment != nullptr && (saved.result().winner != learner ||
                              (moment->isMistake() && moment->advice->visibility >= 0.9));
    const int momentNumber = isShown ? moment->number() : 0;
    const ReviewedMove* const decisive = decisiveError(saved, review, learner);
    const int decisiveNumber = decisive != nullptr ? decisive->number() : 0;
    return {std::move(saved), std::move(review), learner, momentNumber, decisiveNumber};
}

}  // namespace connect4
