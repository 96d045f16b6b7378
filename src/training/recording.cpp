// What a Series writes to the progress file.

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "proof/tactics.hpp"
#include "rules/position_key.hpp"
#include "training/puzzle_rating.hpp"
#include "training/series.hpp"

namespace connect4 {
namespace {

/// A position is known if the learner's latest visit to it was right at the first try.
void rememberAnswer(std::vector<Game>& answers, const PuzzleAttempt::Try& tried) {
    const Game answered = tried.position.after(tried.column);
    const bool isKnown = tried.isRight && tried.isFirst;
    const auto isSameQuestion = [&](const Game& old) {
        return old.moveCount() > 0 && isSamePosition(beforeLastMove(old), tried.position);
    };
    // The same answer again changes nothing, and so the file is not written again.
    if (const auto old = std::ranges::find_if(answers, isSameQuestion);
        isKnown && old != answers.end() && isSamePosition(*old, answered)) {
        return;
    }
    std::erase_if(answers, isSameQuestion);
    if (isKnown) {
        answers.push_back(answered);
    }
}

/// For the latest move in the opening trainer's game. A wrong move becomes a drill.
Credit rememberOpeningMove(Learner& learner, const PuzzleAttempt& attempt, Date today) {
    const PuzzleAttempt::Try& tried = attempt.lastTry().value();
    if (!tried.isRight) {
        const Exercise slip{.puzzle = {.game = tried.position, .showsAnswers = true},
                            .played = tried.column};
        return rememberDrill(learner, slip, false, today);
    }
    return {.isFirstWin = attempt.isSolved() && attempt.isClean() && learner.opening.wins++ == 0};
}

}  // namespace

void Pupil::change(const std::function<void(Learner&)>& edit) const {
    if (!file.isReadOnly()) {
        file.change([&](Progress& progress) { edit(progress.activate(nameIn(progress))); });
    }
}

std::optional<std::string> Series::note(const PuzzleAttempt& attempt) {
    if (attempt.isSolved()) {
        tallies_[place_] = {1, 1, attempt.isClean() ? 1 : 0};
    }
    // Nothing is credited unless it has been recorded. In the opening trainer's game, each move has
    // a credit of its own.
    Credit credit = current_.value().puzzle.opening ? Credit() : credit_;
    try {
        if ((!attempt.isClean() || attempt.isSolved()) && !std::exchange(isCounted_, true)) {
            recordResult(attempt.isClean(), credit);
        }
        recordTry(attempt, credit);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    credit_ = credit;
    return std::nullopt;
}

// This happens once for each exercise: a drill is rescheduled, and a puzzle is rated.
void Series::recordResult(bool isClean, Credit& credit) {
    const Exercise& exercise = current_.value();
    const Date today = pupil_.today;
    if (exercise.played) {
        pupil_.change(
            [&](Learner& learner) { credit = rememberDrill(learner, exercise, isClean, today); });
    } else if (exercise.isAPuzzle()) {
        // A workout's next puzzle follows this copy of the rating, even if the file is read-only.
        if (learner_) {
            credit = rememberPuzzle(*learner_, exercise.puzzle, isClean, today);
        }
        pupil_.change([&](Learner& learner) {
            if (kind() != Kind::Daily || std::exchange(learner.daily.tried, today) != today) {
                credit = rememberPuzzle(learner, exercise.puzzle, isClean, today);
            }
        });
    }
}

// This happens after every move and hint, and records what does not depend on the first slip.
void Series::recordTry(const PuzzleAttempt& attempt, Credit& credit) const {
    const Date today = pupil_.today;
    if (kind() == Kind::Lesson && attempt.isSolved()) {
        pupil_.file.change(
            [&](Progress& progress) { choice_.lesson->noteSolved(progress, current_->number); });
    } else if (kind() == Kind::Daily && attempt.isSolved()) {
        pupil_.change([&](Learner& learner) {
            credit.streak = learner.daily.streakOn(today) + (learner.daily.solved == today ? 0 : 1);
            learner.daily = {today, today, credit.streak};
        });
    } else if (kind() == Kind::Opening && attempt.lastTry()) {
        pupil_.change([&](Learner& learner) {
            if (attempt.lastTry()->isToBeLearnt) {
                rememberAnswer(learner.opening.answers, *attempt.lastTry());
            }
            if (current_->puzzle.opening) {
                learner.opening.best = std::max(learner.opening.best, attempt.cleanMoves());
                credit = rememberOpeningMove(learner, attempt, today);
            }
        });
    }
}

}  // namespace connect4
