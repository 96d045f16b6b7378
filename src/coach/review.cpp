#include "coach/review.hpp"

#include <algorithm>
#include <cassert>
#include <climits>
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

void addProofs(ReviewedMove& move, Solver& solver, const SearchLimits& limits) {
    if (move.remark != Remark::None && move.verdict().kind == Verdict::Kind::Loss) {
        move.why = prove(solver, move.before.after(move.column), opponent(move.side()), limits);
    }
    if (move.remark != Remark::None && move.analysis.position.kind == Verdict::Kind::Win) {
        move.missed = prove(solver, move.before, move.side(), limits);
    }
}

/// With the same four, and by following only if the loser really ran out of moves.
bool endsLike(const Proof& proof, const Ending& ending) {
    return proof.leadsTo(ending.four) &&
           (proof.pairs.empty() || ending.kind == Ending::Kind::NoSafeMove);
}

/// Where a proof has a choice of fours, it takes the one that the game ended with.
void alignWithTheGame(Proof& proof, const Game& game, const Ending& ending) {
    proof.aim = ending.four;
    if (proof.pairs.empty() && proof.line.size() >= 2 && !ending.isOversight() &&
        endingOf(proof.playedOut()).faced.board() == ending.faced.board()) {
        std::copy(game.moves().end() - 2, game.moves().end(), proof.line.end() - 2);
    }
}

/// What a person could have seen once `lostAfter` moves were played.
void findPlainLessons(Review& review, const Game& game, const Ending& ending, int lostAfter) {
    for (int count = game.moveCount() - 4; count >= lostAfter && !review.lastChance; count -= 2) {
        const ReviewedMove& move = review.moves[static_cast<std::size_t>(count)];
        review.lastChance = chanceToStop(game, ending, move.before, move.analysis);
    }
    // After a last chance, a proof of the last three discs would only repeat the ending.
    const int tooLate = game.moveCount() - (review.lastChance ? 3 : 2);
    const int earliest = review.lastChance ? review.lastChance->before.moveCount() + 1 : lostAfter;
    for (int count = earliest; count < tooLate && !review.plainWin; ++count) {
        if (std::optional<Proof> proof = directProof(game.upTo(count), *game.winner())) {
            alignWithTheGame(*proof, game, ending);
            review.plainWin = endsLike(*proof, ending) ? proof : std::nullopt;
        }
    }
}

void tieToTheEnding(Review& review, const Game& game) {
    const Ending ending = endingOf(game);
    const ReviewedMove* const found = review.turningPoint();
    if (found == nullptr || found->side() == game.winner() ||
        found->verdict().kind != Verdict::Kind::Loss) {
        if (!ending.isOversight()) {
            findPlainLessons(review, game, ending, 1);
        }
        return;
    }
    ReviewedMove& move = review.moves[static_cast<std::size_t>(found->number() - 1)];
    move.ending = ending;
    if (move.why) {
        alignWithTheGame(*move.why, game, ending);
    }
    if (ending.isOversight()) {
        move.plainMistake = game.moveCount() - 1;
    } else if (!move.hasTellingProof()) {
        findPlainLessons(review, game, ending, move.number() + 1);
        if (review.lastChance) {
            move.plainMistake = review.lastChance->before.moveCount() + 1;
        }
    }
}

}  // namespace

bool ReviewedMove::isImprovedBy(int other) const {
    assert(before.canPlay(other));
    return remarkOn(analysis, other) == Remark::None &&
           analysis.column(other)->range.lowest > verdict().range.highest;
}

std::vector<int> ReviewedMove::improvements() const {
    std::vector<int> columns;
    for (int other = 1; other <= before.size().columns(); ++other) {
        if (before.canPlay(other) && isImprovedBy(other)) {
            columns.push_back(other);
        }
    }
    return columns;
}

bool ReviewedMove::hasTellingProof() const {
    if (!why || !ending) {
        return why && !why->isDeep();
    }
    constexpr std::size_t shortLine = 7;
    return endsLike(*why, *ending)
               ? why->lead.size() <= 2
               : why->lead.empty() && why->pairs.empty() && why->line.size() <= shortLine;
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
    const bool isUnexplained = first != moves.begin() && first->remark != Remark::Error &&
                               (first - 1)->verdict().kind == Verdict::Kind::Unknown;
    return isUnexplained ? std::optional(first->number()) : std::nullopt;
}

const ReviewedMove* Review::simplestError(Side side) const {
    const auto effort = [&](const ReviewedMove& move) {
        const bool counts = move.side() == side && move.remark == Remark::Error;
        return std::min(counts && move.why ? move.why->effort() : INT_MAX,
                        counts && move.missed ? move.missed->effort() : INT_MAX);
    };
    const auto simplest = std::ranges::min_element(moves, {}, effort);
    return simplest == moves.end() || effort(*simplest) == INT_MAX ? nullptr : &*simplest;
}

Review reviewGame(Engine& engine, const Game& game, const std::stop_token& stop) {
    Solver& solver = engine.budgetedSolverFor(game);
    Analyst analyst(engine, solver, stop);
    Review review;
    review.moves.resize(game.moves().size());
    if (!game.isOver() && !review.moves.empty()) {
        review.moves.back().reply = hintFor(game, analyst.analyse(game));
    }
    // From the end, where the proofs are short and shorten those before them.
    for (std::size_t index = review.moves.size(); index-- > 0;) {
        ReviewedMove& move = review.moves[index];
        move.before = game.upTo(static_cast<int>(index));
        move.column = game.moves()[index];
        move.analysis = analyst.analyse(move.before, move.column);
        move.remark = remarkOn(move.analysis, move.column);
        if (index > 0) {
            review.moves[index - 1].reply = hintFor(move.before, move.analysis);
        }
    }
    // Afterwards, and with more nodes: they must not change what a budget proves, nor fall short of
    // it.
    const SearchLimits proving = engine.limitsFor(game, nodesPerProof, stop);
    for (ReviewedMove& move : review.moves) {
        addProofs(move, solver, proving);
    }
    if (game.winner()) {
        tieToTheEnding(review, game);
    }
    return review;
}

ReviewedMove reviewLastMove(Engine& engine, const Game& game, const std::stop_token& stop) {
    Solver& solver = engine.budgetedSolverFor(game);
    Analyst analyst(engine, solver, stop);
    ReviewedMove move;
    if (!game.isOver()) {
        move.reply = hintFor(game, analyst.analyse(game));
    }
    move.before = game.upTo(game.moveCount() - 1);
    move.column = game.moves().back();
    move.analysis = analyst.analyse(move.before, move.column);
    move.remark = remarkOn(move.analysis, move.column);
    addProofs(move, solver, engine.limitsFor(game, nodesPerProof, stop));
    return move;
}

}  // namespace connect4
