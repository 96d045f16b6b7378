#include "api/exercises.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "wording/coach_words.hpp"
#include "wording/exercise_words.hpp"

namespace connect4::app::api {

std::optional<SeriesChoice> seriesThatFollows(const ProgressReport& report) {
    switch (report.next) {
    case ProgressReport::Next::Learn:
        return SeriesChoice{Series::Kind::Lesson, report.lesson};
    case ProgressReport::Next::Train:
        return SeriesChoice{Series::Kind::Workout};
    case ProgressReport::Next::Practise:
        return SeriesChoice{.puzzles = {.theme = themeOn(report.lesson->topic)}};
    case ProgressReport::Next::Daily:
        return SeriesChoice{Series::Kind::Daily};
    case ProgressReport::Next::Play:
        break;
    }
    return std::nullopt;
}

std::unique_ptr<Series> seriesFor(const SeriesChoice& choice, const Pupil& pupil,
                                  std::uint64_t seed) {
    switch (choice.kind) {
    case Series::Kind::Lesson:
        return lessonSeries(pupil, *choice.lesson);
    case Series::Kind::Workout:
        return workout(pupil, seed);
    case Series::Kind::Daily:
        return dailyPuzzle(pupil);
    case Series::Kind::OwnErrors:
        return ownErrors(pupil, {});
    case Series::Kind::Opening:
        return openingTrainer(pupil, seed);
    case Series::Kind::Puzzles:
        break;
    }
    // Puzzles start short, unless their theme has no length.
    constexpr int firstLength = 2;
    PuzzleKind kind = choice.puzzles;
    if (!kind.length && (!kind.theme || canBeSet(*kind.theme, firstLength))) {
        kind.length = firstLength;
    }
    return puzzleRound(pupil, seed, kind);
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
