#pragma once

// A short way for a test to start each kind of series.

#include <memory>
#include <utility>

#include "training/series.hpp"

namespace connect4 {

inline std::unique_ptr<Series> puzzleRound(Pupil pupil, std::uint64_t seed,
                                           const PuzzleKind& kind) {
    return std::make_unique<Series>(Series::Choice{.puzzles = kind}, std::move(pupil), seed);
}

inline std::unique_ptr<Series> dailyPuzzle(Pupil pupil, const PuzzleKind& kind = {}) {
    return std::make_unique<Series>(Series::Choice{Series::Kind::Daily, nullptr, kind},
                                    std::move(pupil));
}

inline std::unique_ptr<Series> lessonSeries(Pupil pupil, const Lesson& lesson) {
    return std::make_unique<Series>(Series::Choice{Series::Kind::Lesson, &lesson},
                                    std::move(pupil));
}

inline std::unique_ptr<Series> ownErrors(Pupil pupil, const PuzzleKind& kind) {
    return std::make_unique<Series>(Series::Choice{Series::Kind::OwnErrors, nullptr, kind},
                                    std::move(pupil));
}

inline std::unique_ptr<Series> workout(Pupil pupil, std::uint64_t seed) {
    return std::make_unique<Series>(Series::Choice{Series::Kind::Workout}, std::move(pupil), seed);
}

inline std::unique_ptr<Series> openingTrainer(Pupil pupil, std::uint64_t seed) {
    return std::make_unique<Series>(Series::Choice{Series::Kind::Opening}, std::move(pupil), seed);
}

}  // namespace connect4
