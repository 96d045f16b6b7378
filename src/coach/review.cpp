#include "coach/review.hpp"

#include <algorithm>
#include <cassert>

namespace connect4 {

namespace {

using Remark = ReviewedMove::Remark;

Remark remarkOn(const Analysis& analysis, int column) {
    constexpr int quick = 2;
    constexpr int muchLonger = 3;
    const Verdict& best = analysis.position;
    const Verdict& played = *analysis.column(column);
    const auto sign = [](int score) { return std::clamp(score, -1, 1); };
    if (sign(played.range.highest) < sign(best.range.lowest)) {
        return Remark::Error;
    }
    if (best.isWinWithin(quick) && played.range.highest < best.range.lowest) {
        return Remark::MissedQuickWin;
    }
    // A point of score is one more move survived.
    if (played.isLossWithin(quick) && best.range.lowest >= played.range.highest + muchLonger) {
        return Remark::WalkedIntoLoss;
    }
    return Remark::None;
}

}  // namespace

bool ReviewedMove::isImprovedBy(int other) const {
    assert(before.canPlay(other));
    return remarkOn(analysis, other) == Remark::None &&
           analysis.column(other)->range.lowest > verdict().range.highest;
}

const ReviewedMove* Review::turningPoint() const {
    if (const auto error =
            std::ranges::find(moves.rbegin(), moves.rend(), Remark::Error, &ReviewedMove::remark);
        error != moves.rend()) {
        return &*error;
    }
    for (const Remark remark : {Remark::WalkedIntoLoss, Remark::MissedQuickWin}) {
        if (const auto move = std::ranges::find(moves, remark, &ReviewedMove::remark);
            move != moves.end()) {
            return &*move;
        }
    }
    return nullptr;
}

Review reviewGame(Coach& coach, const Game& game, const std::stop_token& stop) {
    Solver& solver = coach.budgetedSolverFor(game);
    const auto analysisOf = [&](const Game& position) {
        return analyse(solver, position, Coach::limitsFor(position, 30'000, stop));
    };
    Review review;
    review.moves.resize(game.moves().size());
    if (!game.isOver() && !review.moves.empty()) {
        review.moves.back().reply = hintFor(game, analysisOf(game));
    }
    // From the end, where the proofs are short and shorten those before them.
    for (std::size_t index = review.moves.size(); index-- > 0;) {
        ReviewedMove& move = review.moves[index];
        move.before = game.upTo(static_cast<int>(index));
        move.analysis = analysisOf(move.before);
        move.column = game.moves()[index];
        move.remark = remarkOn(move.analysis, move.column);
        if (index > 0) {
            review.moves[index - 1].reply = hintFor(move.before, move.analysis);
        }
    }
    return review;
}

}  // namespace connect4
