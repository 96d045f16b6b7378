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

Analysis PuzzleAttempt::analysisToJudge(Engine& engine) const {
    return puzzle_.goal == Puzzle::Goal::Defend ? lookAhead(engine, game_, 2 * puzzle_.length)
                                                : analysis(engine);
}

bool PuzzleAttempt::servesTheGoal(const Analysis& judged, int column) const {
    const Verdict& verdict = *judged.column(column);
    if (puzzle_.goal == Puzzle::Goal::Defend) {
        return !verdict.isLossWithin(puzzle_.length);
    }
    return puzzle_.goal == Puzzle::Goal::WinInTime ? verdict.isWinWithin(movesLeft())
                                                   : verdict.kind == judged.position.kind;
}

int PuzzleAttempt::defence(Engine& engine) const {
    std::vector<LikelyReply> replies;
    if (puzzle_.opening && game_.moveCount() < 2 * (openingMoves - 1)) {
        replies = likelyReplies(game_);
    }
    // A reply that allows a quick win would end the game with nothing learnt.
    std::erase_if(replies, [&](const LikelyReply& reply) {
        return quickWinIn(engine.solverFor(game_), game_.after(reply.column)).has_value();
    });
    if (replies.empty()) {
        return hintFor(game_, analysis(engine)).column;
    }
    const auto& [aim, seed] = *puzzle_.opening;
    const std::string wanted =
        positionKey(aim.upTo(std::min(game_.moveCount() + 1, aim.moveCount())));
    Dice dice(static_cast<std::uint64_t>(seed), game_.moves());
    std::vector<int> weighted;
    for (const auto& [column, share] : replies) {
        if (positionKey(game_.after(column)) == wanted) {
            return column;
        }
        weighted.insert(weighted.end(), static_cast<std::size_t>(1 + 100 * share), column);
    }
    return weighted[dice.next() % weighted.size()];
}

std::optional<int> PuzzleAttempt::taughtColumn(Engine& engine) const {
    if (puzzle_.showsAnswers) {
        return recommendedRepertoire().answerIn(game_);
    }
    const int top = puzzle_.topic == Topic::Following ? game_.moves().back() : 0;
    return game_.canPlay(top) && winningColumns(game_, game_.turn()).empty() &&
                   servesTheGoal(analysisToJudge(engine), top)
               ? std::optional(top)
               : std::nullopt;
}

HintStep PuzzleAttempt::takeHint(Engine& engine) {
    isClean_ = false;
    hasHadHelpHere_ = true;
    lastTry_.reset();
    lastHint_ = HintStep::after(lastHint_);
    // A hint keeps to the method that is being taught, even where there is a faster win.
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
    const Analysis all = analysis(engine);
    std::vector<int> answers{taughtColumn(engine).value_or(hintFor(game_, all).column)};
    if (puzzle_.showsAnswers) {
        for (const int other : columnsFromCentre(game_)) {
            if (other != answers.front() && all.column(other)->kind == all.position.kind) {
                answers.push_back(other);
            }
        }
        return {all.position, answers};
    }
    if (next.isOver()) {
        return {Verdict::of(game_, 0), answers};
    }
    const Analysis replies = engine.analyse(next, stop);
    return {Verdict::of(game_, -replies.position.range), answers, hintFor(next, replies).column};
}

bool PuzzleAttempt::onlyStalls(Engine& engine, int column) const {
    const Game next = game_.after(column);
    const std::vector<int> blocks = blockingColumns(next);
    const bool hasOtherAnswers = puzzle_.solution == 0 && puzzle_.topic != Topic::Under;
    if (!hasOtherAnswers || blocks.size() != 1 || next.after(blocks.front()).isOver()) {
        return false;
    }
    const Game later = next.after(blocks.front());
    const Analysis judged = lookAhead(engine, later, 2 * puzzle_.length);
    const std::vector<int> columns = columnsFromCentre(later);
    const auto defences =
        std::ranges::count_if(columns, [&](int other) { return servesTheGoal(judged, other); });
    return defences > 0 && 2 * defences <= std::ssize(columns);
}

bool PuzzleAttempt::tryColumn(Engine& engine, int column) {
    assert(game_.canPlay(column) && !isSolved_);
    const Analysis judged = analysisToJudge(engine);
    const bool isRight = servesTheGoal(judged, column);
    const bool isToBeLearnt =
        puzzle_.showsAnswers && isInOpening(game_) && game_.turn() == Side::First &&
        judged.position.kind == Verdict::Kind::Win &&
        !judged.position.isWinWithin(longestVisibleWin) && blockingColumns(game_).empty();
    lastTry_ = {game_, column, isRight, !std::exchange(hasHadHelpHere_, !isRight), isToBeLearnt};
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
