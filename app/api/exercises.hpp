// Lessons, puzzles and drills. An attempt is the list of what was tried, so that whoever shows an
// exercise can keep their place in it as plain data.
#pragma once

#include <memory>
#include <span>

#include "training/progress_report.hpp"
#include "training/series.hpp"
#include "wording/diagram.hpp"

namespace connect4::app::api {

struct SeriesChoice {
    Series::Kind kind = Series::Kind::Puzzles;
    const Lesson* lesson = nullptr;
    /// For a round of puzzles.
    PuzzleKind puzzles = {};
};

/// The series that takes the report's next step. Nothing if that step is to play a game.
std::optional<SeriesChoice> seriesThatFollows(const ProgressReport& report);
/// On every screen, the pupil is Progress::owner().
std::unique_ptr<Series> seriesFor(const SeriesChoice& choice, const Pupil& pupil,
                                  std::uint64_t seed);

/// Among the columns that were tried, this stands for a hint.
constexpr int askForHint = 0;

/// How an exercise stands after some tries.
struct Attempt {
    PuzzleAttempt state;
    /// The answer to the last try. With no try, it is what is said at the start.
    Step step;
    /// True if there was a slip before the last try.
    bool hadSlipped = false;
};

/// Plays the tries again from the start. It searches, and records nothing. Throws
/// std::invalid_argument for a try that is not possible.
Attempt attemptAt(Engine& engine, const Exercise& exercise, std::span<const int> tries,
                  const Players& players, const std::stop_token& stop);

}  // namespace connect4::app::api
