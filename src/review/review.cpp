#include "review/review.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "rules/solved_size.hpp"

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

/// Analyses the positions of one game, from the last to the first. Where there is a budget, each
/// gets that of a whole analysis until one is too hard; those before it would be harder still.
class Analyst {
public:
    Analyst(const Engine& engine, Solver& solver, std::stop_token stop)
        : engine_(engine), solver_(solver), stop_(std::move(stop)) {}

    /// `played` led to the position of the call before.
    Analysis analyse(const Game& position, std::optional<int> played = std::nullopt) {
        if (isSolvedExactly(position.size()) || !isInReach_) {
            return connect4::analyse(solver_, position, engine_.limitsFor(position, 10'000, stop_));
        }
        const SearchLimits limits = engine_.analysisLimits(position, stop_);
        const Analysis analysis =
            analyseOnABudget(solver_, position, limits,
                             played ? std::optional(std::pair(*played, -later_)) : std::nullopt);
        later_ = analysis.position.range;
        constexpr std::uint64_t analysesInAll = 4;
        isInReach_ = analysis.position.kind != Verdict::Kind::Unknown &&
                     solver_.nodes() < analysesInAll * limits.nodes;
        return analysis;
    }

private:
    const Engine& engine_;
    Solver& solver_;
    std::stop_token stop_;
    ScoreRange later_;
    bool isInReach_ = true;
};

constexpr std::uint64_t nodesPerProof = 300'000;

/// The mover's chance after a column with this score.
double chanceWith(const Game& before, int score) {
    const Verdict verdict = Verdict::of(before, {score, score});
    if (verdict.kind == Verdict::Kind::Draw) {
        return 0.5;
    }
    return verdict.kind == Verdict::Kind::Win ? chanceOfWinIn(verdict.moves - 1)
                                              : 1 - chanceOfWinIn(verdict.moves);
}

ReviewedMove reviewedMove(const Game& before, int column, const Analysis& analysis) {
    return {before, analysis, column, remarkOn(analysis, column)};
}

}  // namespace

double chanceOfWinIn(int moves) {
    return moves == 0 ? 1 : 0.5 + 0.49 * std::pow(0.9, moves - 1);
}

double ReviewedMove::firstPlayersChance() const {
    const ScoreRange range = verdict().range;
    const double own = chanceWith(before, std::clamp(0, range.lowest, range.highest));
    return side() == Side::First ? own : 1 - own;
}

double ReviewedMove::chanceGivenUp() const {
    return isSetUp ? 0 : std::max(gainOf(analysis.best.front()), 0.0);
}

bool ReviewedMove::isMistake() const {
    // As much as turning a draw into a loss in 12.
    constexpr double least = 0.15;
    return chanceGivenUp() >= least;
}

double ReviewedMove::gainOf(int other) const {
    assert(before.canPlay(other));
    return chanceWith(before, analysis.column(other)->range.lowest) -
           chanceWith(before, verdict().range.highest);
}

Game ReviewedMove::positionToExplain() const {
    const Verdict& best = analysis.position;
    const bool missedAWin =
        best.kind == Verdict::Kind::Win && !verdict().isLossWithin(best.moves - 1);
    return missedAWin || before.after(column).isOver() ? before : before.after(column);
}

double ReviewedMove::margin() const {
    std::optional<int> nextBest;
    for (const int other : columnsFromCentre(before)) {
        nextBest = other == column
                       ? nextBest
                       : std::max(nextBest, std::optional(analysis.column(other)->range.highest));
    }
    return nextBest && !isSetUp
               ? chanceWith(before, verdict().range.lowest) - chanceWith(before, *nextBest)
               : 0;
}

std::optional<int> Review::accuracyOf(Side side) const {
    double sum = 0;
    int count = 0;
    for (const ReviewedMove& move : moves) {
        if (move.side() == side && !move.isSetUp) {
            sum += std::pow(0.5, move.chanceGivenUp() / 0.1);
            ++count;
        }
    }
    return count == 0 ? std::nullopt
                      : std::optional(static_cast<int>(std::lround(100 * sum / count)));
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

std::optional<int> Review::provenLostFrom() const {
    const auto winnerAfter = [](const ReviewedMove& move) {
        return move.verdict().winner(move.side());
    };
    if (moves.empty() || !winnerAfter(moves.back())) {
        return std::nullopt;
    }
    auto first = moves.end() - 1;
    while (first != moves.begin() && winnerAfter(*(first - 1)) == winnerAfter(moves.back())) {
        --first;
    }
    const bool isUnexplained = first != moves.begin() && !first->isSetUp &&
                               first->remark != Remark::Error &&
                               (first - 1)->verdict().kind == Verdict::Kind::Unknown;
    return isUnexplained ? std::optional(first->number()) : std::nullopt;
}

Review reviewGame(Engine& engine, const SavedGame& saved, const std::stop_token& stop) {
    const Game& game = saved.game;
    Solver& solver = engine.budgetedSolverFor(game);
    Analyst analyst(engine, solver, stop);
    if (!game.isOver()) {
        analyst.analyse(game);
    }
    Review review;
    // From the end, where the proofs are short and shorten those before them.
    for (int count = game.moveCount() - 1; count >= 0; --count) {
        const Game before = game.upTo(count);
        const int column = game.moves()[static_cast<std::size_t>(count)];
        const Analysis analysis = analyst.analyse(before, column);
        review.moves.insert(review.moves.begin(),
                            saved.wasPlayed(count + 1)
                                ? reviewedMove(before, column, analysis)
                                : ReviewedMove{before, analysis, column, Remark::None, true});
    }
    for (ReviewedMove& move : review.moves) {
        move.advice = stop.stop_requested() ? std::nullopt : adviceOn(move, game);
    }
    return review;
}

void addProofs(Review& review, Engine& engine, const std::stop_token& stop) {
    for (ReviewedMove& move : review.moves) {
        Solver& solver = engine.solverFor(move.before);
        const SearchLimits limits = engine.limitsFor(move.before, nodesPerProof, stop);
        if (move.isFlagged() && move.verdict().kind == Verdict::Kind::Loss) {
            move.why = prove(solver, move.before.after(move.column), opponent(move.side()), limits);
        }
        if (move.isFlagged() && move.analysis.position.kind == Verdict::Kind::Win) {
            move.missed = prove(solver, move.before, move.side(), limits);
        }
    }
}

ReviewedMove reviewLastMove(Engine& engine, const Game& game, const std::stop_token& stop) {
    Solver& solver = engine.budgetedSolverFor(game);
    Analyst analyst(engine, solver, stop);
    if (!game.isOver()) {
        analyst.analyse(game);
    }
    const Game before = game.upTo(game.moveCount() - 1);
    ReviewedMove move =
        reviewedMove(before, game.moves().back(), analyst.analyse(before, game.moves().back()));
    move.advice = stop.stop_requested() ? std::nullopt : adviceOn(move, game);
    return move;
}

}  // namespace connect4
