#include "engine/hint.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>

#include "proof/tactics.hpp"

namespace connect4 {
namespace {

using Reason = Hint::Reason;

Reason reasonToPlay(int column, const Game& game, const Analysis& analysis) {
    if (game.after(column).winner()) {
        return Reason::Wins;
    }
    if (std::ranges::count(blockingColumns(game), column) > 0) {
        return Reason::Blocks;
    }
    const Verdict::Kind kind = analysis.position.kind;
    if (kind == Verdict::Kind::Win) {
        return Reason::KeepsTheWin;
    }
    if (kind == Verdict::Kind::Draw) {
        const auto mayDraw = [](const std::optional<Verdict>& verdict) {
            return verdict && verdict->range.highest >= 0;
        };
        return std::ranges::count_if(analysis.columns, mayDraw) == 1 ? Reason::OnlyDraw
                                                                     : Reason::HoldsTheDraw;
    }
    return kind == Verdict::Kind::Loss && analysis.bestIsProven ? Reason::ResistsLongest
                                                                : Reason::LooksSafest;
}

}  // namespace

Hint hintFor(const Game& game, const Analysis& analysis) {
    assert(!game.isOver() && !analysis.best.empty());
    const std::vector<int> mustBlock = blockingColumns(game);
    Hint hint;
    hint.column = std::ranges::max(analysis.best, {}, [&](int column) {
        return std::pair(std::ranges::count(mustBlock, column), appeal(game, column));
    });
    if (!analysis.ranking.empty() && mustBlock.empty()) {
        hint.column = analysis.ranking.front();
    }
    hint.verdict = *analysis.column(hint.column);
    std::ranges::copy_if(analysis.best, std::back_inserter(hint.equals), [&](int column) {
        return column != hint.column && hint.verdict.isExact() &&
               analysis.column(column)->isExact();
    });
    hint.reason = reasonToPlay(hint.column, game, analysis);
    const auto fallsIntoTrap = [](const std::optional<Verdict>& verdict) {
        return verdict && verdict->isLossWithin(2) && !verdict->isLossWithin(1);
    };
    hint.avoidsTrap =
        !hint.verdict.isLossWithin(2) && std::ranges::any_of(analysis.columns, fallsIntoTrap);
    return hint;
}

Hint provenHint(Solver& solver, const Game& game, const Analysis& analysis,
                const SearchLimits& limits, Pace pace) {
    Hint hint = hintFor(game, analysis);
    const Game next = game.after(hint.column);
    if (const std::optional<Side> winner = hint.verdict.winner(game.turn());
        winner && !next.isOver()) {
        hint.proof =
            prove(solver, next, *winner, limits, pace, pace == Pace::Fastest ? anyLead : shortLead);
    }
    return hint;
}

}  // namespace connect4
