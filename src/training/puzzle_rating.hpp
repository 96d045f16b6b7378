#pragma once

// A learner's puzzle rating, and the puzzles that suit it.

#include <cstdint>
#include <stop_token>

#include "archive/progress.hpp"
#include "training/exercise.hpp"

namespace connect4 {

constexpr Rating newcomersPuzzleRating{900, 250};

Rating puzzleRatingOf(const Learner& learner);

/// Rates an attempt as a game against the puzzle, which only an attempt with no slip wins.
Credit rememberPuzzle(Learner& learner, const Puzzle& puzzle, bool isClean, Date today);

/// The puzzle at `place` in a workout, from 0. Every other one has the learner's weakest theme.
Puzzle puzzleThatSuits(const Learner& learner, std::uint64_t seed, int place,
                       const std::stop_token& stop);

}  // namespace connect4
