#include "review/attempt.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "engine/dice.hpp"
#include "proof/tactics.hpp"
#include "review/repertoire.hpp"
#include "rules/position_key.hpp"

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

int PuzzleAttempt::defence(Engine& engine) const {
    std::vector<LikelyReply> replies;
    if (puzzle_.opening && game_.moveCount() < 2 * (openingMoves - 1)) {
        replies = likelyReplies(game_);
    }
    // A reply that loses at sight would end the game with nothing learnt.
    std::erase_if(replies, [&](const LikelyReply& reply) {
        return isWonAtSight(engine.solverFor(game_), game_.after(reply.column));
    });
    if (replies.empty()) {
        return hintFor(game_, analysis(engine)).column;
    }
    const auto& [aim, seed] = *puzzle_.opening;
    const std::string wanted =
        positionKey(aim.upTo(std::min(game_.moveCount() + 1, aim.moveCount())));
    Dice dice(static_cast<std::uint64_t>(seed), game_.moves());
    std::vector<int> lots;
    for (const auto& [column, share] : replies) {
        if (positionKey(game_.after(column)) == wanted) {
            return column;
        }
        lots.insert(lots.end(), static_cast<std::size_t>(1 + 100 * share), column);
    }
    return lots[dice.next() % lots.size()];
}

std::optional<int> PuzzleAttempt::taughtColumn(Engine& engine) const {
    if (puzzle_.showsAnswers) {
        return recommendedRepertoire().answerIn(game_);
    }
    const int top = puzzle_.topic == Topic::Following ? game_.moves().back() : 0;
    return game_.canPlay(top) && winningColumns(game_, game_.turn()).empty() &&
                   servesTheGoal(engine, top)
               ? std::optional(top)
               : std::nullopt;
}

HintStep PuzzleAttempt::takeHint(Engine& engine) {
    isClean_ = false;
    hasHadHelpHere_ = true;
    lastTry_.reset();
    lastHint_ = HintStep::after(lastHint_);
    // The method that is being taught, even where there is a faster win.
    if (const std::optional<int> column = taughtColumn(engine)) {
        Analysis taught = analysis(engine);
        taught.best = {*column};
        return {provenHint(engine.solverFor(game_), game_, taught, {}), lastHint_};
    }
    if (puzzle_.goal != Puzzle::Goal::WinInTime) {
        return {engine.hint(game_), lastHint_};
    }
    return {provenHint(engine.solverFor(game_), game_, analysis(engine), {}, Pace::Fastest),
            lastHint_};
}

Refutation PuzzleAttempt::refute(Engine& engine, int column, const std::stop_token& stop) const {
    const Game next = game_.after(column);
    Refutation refutation{Verdict::of(game_, {0, 0})};
    const Analysis all = analysis(engine);
    const int right = taughtColumn(engine).value_or(hintFor(game_, all).column);
    if (puzzle_.showsAnswers) {
        refutation = {.verdict = all.position, .answers = {right}};
        for (const int other : columnsFromCentre(game_)) {
            if (other != right && all.column(other)->kind == all.position.kind) {
                refutation.answers.push_back(other);
            }
        }
    } else if (!next.isOver()) {
        const Analysis replies = engine.analyse(next, stop);
        refutation = {Verdict::of(game_, -replies.position.range), hintFor(next, replies).column,
                      flawOf(game_, column, right, puzzle_.topic)};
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
    const bool isRight = servesTheGoal(engine, column);
    lastTry_ = {game_, column, isRight, !std::exchange(hasHadHelpHere_, !isRight)};
    if (puzzle_.showsAnswers && isInOpening(game_)) {
        const Verdict verdict = analysis(engine).position;
        lastTry_->isToBeLearnt = game_.turn() == Side::First &&
                                 verdict.kind == Verdict::Kind::Win &&
                                 !verdict.isWinWithin(furthestSight) && !mustBlock(game_);
    }
    isClean_ = isClean_ && isRight;
    cleanMoves_ += isClean_ ? 1 : 0;
    if (!isRight) {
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
        game_.play(defence(engine));
    }
    return true;
}

}  // namespace connect4
