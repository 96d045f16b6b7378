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
    if (outcomeOf(played.range.highest) < outcomeOf(best.range.lowest)) {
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

/// Analyses the moves of `game` after the first `skipped`, and gives them no advice yet. It works
/// back from the end, where the proofs are short and shorten the earlier ones. On a board with a
/// budget, once a position is too hard to prove, the earlier ones get only a quick look.
std::vector<ReviewedMove> analyseMoves(Engine& engine, const Game& game, int skipped,
                                       const std::stop_token& stop) {
    constexpr std::uint64_t analysesInAll = 4;
    Solver& solver = engine.budgetedSolverFor(game);
    bool usesFullBudget = !isSolvedExactly(game.size());
    std::vector<ReviewedMove> moves;
    // The score of the position that the move led to.
    ScoreRange after;
    for (int count = game.moveCount() - (game.isOver() ? 1 : 0); count >= skipped; --count) {
        const Game before = game.upTo(count);
        const bool hasMove = count < game.moveCount();
        const int column = hasMove ? game.moves()[static_cast<std::size_t>(count)] : 0;
        Analysis analysis;
        if (usesFullBudget) {
            const SearchLimits limits = engine.analysisLimits(before, stop);
            analysis =
                analyseOnABudget(solver, before, limits,
                                 hasMove ? std::optional(std::pair(column, -after)) : std::nullopt);
            usesFullBudget = analysis.position.kind != Verdict::Kind::Unknown &&
                             solver.nodes() < analysesInAll * limits.nodes;
        } else {
            analysis = analyse(solver, before, engine.limitsFor(before, 10'000, stop));
        }
        after = analysis.position.range;
        if (hasMove) {
            moves.insert(moves.begin(), {before, analysis, column, remarkOn(analysis, column)});
        }
    }
    return moves;
}

/// The mover's chance after a column with this score.
double chanceWith(const Game& before, int score) {
    const Verdict verdict = Verdict::of(before, score);
    if (verdict.kind == Verdict::Kind::Draw) {
        return 0.5;
    }
    return verdict.kind == Verdict::Kind::Win ? chanceOfWinIn(verdict.moves - 1)
                                              : 1 - chanceOfWinIn(verdict.moves);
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
    // This is as much as is lost by turning a draw into a loss in 12.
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
        if (other != column) {
            nextBest = std::max(nextBest, std::optional(analysis.column(other)->range.highest));
        }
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
    Review review{analyseMoves(engine, saved.game, 0, stop)};
    for (ReviewedMove& move : review.moves) {
        move.isSetUp = !saved.wasPlayed(move.number());
        move.remark = move.isSetUp ? Remark::None : move.remark;
        move.advice = stop.stop_requested() ? std::nullopt : adviceOn(move, saved.game);
    }
    return review;
}

void addProofs(Review& review, Engine& engine, const std::stop_token& stop) {
    constexpr std::uint64_t nodesPerProof = 300'000;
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
    ReviewedMove move = analyseMoves(engine, game, game.moveCount() - 1, stop).front();
    move.advice = stop.stop_requested() ? std::nullopt : adviceOn(move, game);
    return move;
}

}  // namespace connect4
