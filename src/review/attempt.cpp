#include "review/attempt.hpp"

#include <algorithm>
#include <cassert>

#include "proof/tactics.hpp"

namespace connect4 {

Analysis PuzzleAttempt::analysis(Engine& engine) const {
    const int discsPlayed = game_.moveCount() - puzzle_.game.moveCount();
    return puzzle_.goal == Puzzle::Goal::WinInTime
               ? lookAhead(engine, game_, 2 * puzzle_.length - 1 - discsPlayed)
               : engine.analyse(game_);
}

bool PuzzleAttempt::servesTheGoal(Engine& engine, int column) const {
    if (puzzle_.goal == Puzzle::Goal::Defend) {
        return !lookAhead(engine, game_, 2 * puzzle_.length)
                    .column(column)
                    ->isLossWithin(puzzle_.length);
    }
    const Analysis all = analysis(engine);
    return puzzle_.goal == Puzzle::Goal::WinInTime ? all.column(column)->isWinWithin(movesLeft())
                                                   : all.column(column)->kind == all.position.kind;
}

std::optional<int> PuzzleAttempt::followingColumn(Engine& engine) const {
    const int top = puzzle_.topic == Topic::Following ? game_.moves().back() : 0;
    return game_.canPlay(top) && winningColumns(game_, game_.turn()).empty() &&
                   servesTheGoal(engine, top)
               ? std::optional(top)
               : std::nullopt;
}

HintStep PuzzleAttempt::takeHint(Engine& engine) {
    isClean_ = false;
    lastHint_ = HintStep::after(lastHint_);
    // The method that is being taught, even where there is a faster win.
    if (const std::optional<int> top = followingColumn(engine)) {
        Analysis following = analysis(engine);
        following.best = {*top};
        return {provenHint(engine.solverFor(game_), game_, following, {}), lastHint_};
    }
    if (puzzle_.goal != Puzzle::Goal::WinInTime) {
        return {engine.hint(game_), lastHint_};
    }
    return {provenHint(engine.solverFor(game_), game_, analysis(engine), {}, Pace::Fastest),
            lastHint_};
}

Refutation PuzzleAttempt::refute(Engine& engine, int column, const std::stop_token& stop) const {
    const Game next = game_.after(column);
    if (next.isOver()) {
        return {Verdict::of(game_, {0, 0}), std::nullopt};
    }
    const Analysis replies = engine.analyse(next, stop);
    Refutation refutation{Verdict::of(game_, -replies.position.range), hintFor(next, replies)};
    const int right = followingColumn(engine).value_or(analysis(engine).best.front());
    refutation.flaw = flawOf(game_, column, right, puzzle_.topic);
    // Someone who looks for a quick win is not helped by the proof of a distant loss.
    if (puzzle_.goal == Puzzle::Goal::WinInTime ? refutation.verdict.isLossWithin(furthestSight)
                                                : refutation.verdict.kind == Verdict::Kind::Loss) {
        refutation.proof = prove(engine.solverFor(next), next, next.turn(),
                                 engine.limitsFor(next, 250'000, stop), Pace::Simplest, shortLead);
    }
    return refutation;
}

bool PuzzleAttempt::onlyStalls(Engine& engine, int column) const {
    const Game next = game_.after(column);
    const std::vector<int> blocks =
        next.isOver() ? std::vector<int>() : winningColumns(next, game_.turn());
    const bool hasOtherAnswers = puzzle_.solution == 0 && puzzle_.topic != Topic::Under;
    if (!hasOtherAnswers || blocks.size() != 1 || next.after(blocks.front()).isOver()) {
        return false;
    }
    PuzzleAttempt later = *this;
    later.game_ = next.after(blocks.front());
    const std::vector<int> columns = columnsFromCentre(later.game_);
    const auto holds = [&](int other) { return later.servesTheGoal(engine, other); };
    return std::ranges::any_of(columns, holds) &&
           std::ranges::count_if(columns, holds) * 2 <= std::ssize(columns);
}

bool PuzzleAttempt::tryColumn(Engine& engine, int column) {
    assert(game_.canPlay(column) && !isSolved_);
    if (!servesTheGoal(engine, column)) {
        isClean_ = false;
        return false;
    }
    const bool defends = puzzle_.goal == Puzzle::Goal::Defend && !onlyStalls(engine, column);
    if (defends) {
        const Analysis all = analysis(engine);
        if (all.column(column)->kind == Verdict::Kind::Loss && all.position.range.lowest >= 0) {
            sounderColumn_ = all.best.front();
        }
    }
    game_.play(column);
    lastHint_ = HintStep::Kind::Nudge;
    isSolved_ = game_.isOver() || defends || puzzle_.goal == Puzzle::Goal::KeepOutcome;
    if (!isSolved_) {
        game_.play(hintFor(game_, analysis(engine)).column);
    }
    return true;
}

}  // namespace connect4
