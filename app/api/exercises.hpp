// Lessons, puzzles and drills. An attempt at one is rebuilt from the list of columns that were
// tried, so that a front end needs to keep only that list.
#pragma once

#include <memory>
#include <span>

#include "training/progress_report.hpp"
#include "training/series.hpp"
#include "wording/diagram.hpp"

namespace connect4::app::api {

/// The series that takes the report's next step. Nothing if that step is to play a game.
std::optional<Series::Choice> seriesThatFollows(const ProgressReport& report);
/// The series as the full screen and the page set it, with short puzzles by default.
Series seriesFor(Series::Choice choice, const Pupil& pupil, std::uint64_t seed);

/// Among the columns that were tried, this stands for a hint.
constexpr int askForHint = 0;

/// How an exercise stands after some tries.
struct Attempt {
    PuzzleAttempt state;
    /// The response to the last try, or the exercise's introduction if there was no try.
    Step step;
    /// True if a wrong column or a hint came before the last try.
    bool hadSlipped = false;
};

/// Replays the tries from the start. It searches, and stores no progress. Throws
/// std::invalid_argument for a try that is not possible.
Attempt attemptAt(Engine& engine, const Exercise& exercise, std::span<const int> tries,
                  const Players& players, const std::stop_token& stop);

}  // namespace connect4::app::api
