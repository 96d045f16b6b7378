#include "api/exercises.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "wording/coach_words.hpp"
#include "wording/exercise_words.hpp"

namespace connect4::app::api {

std::optional<Series::Choice> seriesThatFollows(const ProgressReport& report) {
    switch (report.next) {
    case ProgressReport::Next::Learn:
        return Series::Choice{Series::Kind::Lesson, report.lesson};
    case ProgressReport::Next::Train:
        return Series::Choice{Series::Kind::Workout};
    case ProgressReport::Next::Practise:
        return Series::Choice{.puzzles = {.theme = themeOn(report.lesson->topic)}};
    case ProgressReport::Next::Daily:
        return Series::Choice{Series::Kind::Daily};
    case ProgressReport::Next::Play:
        break;
    }
    return std::nullopt;
}

Series seriesFor(Series::Choice choice, const Pupil& pupil, std::uint64_t seed) {
    constexpr int firstLength = 2;
    if (PuzzleKind& wanted = choice.puzzles; choice.kind != Series::Kind::Puzzles) {
        wanted = {};
    } else if (!wanted.length && (!wanted.theme || canBeSet(*wanted.theme, firstLength))) {
        wanted.length = firstLength;
    }
    return {choice, pupil, seed};
}

Attempt attemptAt(Engine& engine, const Exercise& exercise, std::span<const int> tries,
                  const Players& players, const std::stop_token& stop) {
    Attempt attempt{PuzzleAttempt(exercise.puzzle), illustrateExercise(exercise, players)};
    PuzzleAttempt& state = attempt.state;
    for (const int& column : tries) {
        if (exercise.isExample() || state.isSolved() ||
            (column != askForHint && !state.game().canPlay(column))) {
            throw std::invalid_argument(fmt::format("column {} can't be played", column));
        }
        attempt.hadSlipped = !state.isClean();
        if (column == askForHint) {
            attempt.step = illustrateHint(state.takeHint(engine), state.game(), players);
        } else if (state.tryColumn(engine, column)) {
            attempt.step = state.isSolved() ? illustrateSolution(exercise, state, players)
                                            : illustrateProgress(state, players);
        } else if (&column == &tries.back()) {
            attempt.step =
                illustrateRefutation(state, column, state.refute(engine, column, stop), players);
        }
    }
    return attempt;
}

}  // namespace connect4::app::api
