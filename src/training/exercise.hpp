#pragma once

#include <optional>
#include <utility>

#include "archive/archive.hpp"
#include "training/lessons.hpp"

namespace connect4 {

/// A puzzle, a drill, a page of a lesson, or the opening trainer's game.
struct Exercise {
    /// For a lesson's example, only the puzzle's game means anything.
    Puzzle puzzle;
    /// The exercise's place in its series, from 1, and the series' length. Both are 0 in a series
    /// that is not numbered.
    int number = 0;
    int count = 0;
    /// For a drill: the wrong column that the learner played, and the saved game if it is known.
    std::optional<int> played = std::nullopt;
    std::optional<NumberedGame> source = std::nullopt;
    const Lesson* lesson = nullptr;
    /// True for a daily puzzle that the learner has solved already.
    bool wasSolved = false;
    /// How many of the `count` exercises are drills. Those come first.
    int drills = 0;

    /// The page of the lesson, or null if the exercise is not part of one.
    const LessonStep* step() const {
        return lesson == nullptr ? nullptr : &lesson->steps[static_cast<std::size_t>(number - 1)];
    }
    bool isAPuzzle() const { return lesson == nullptr && !played && !puzzle.opening; }
    bool isExample() const { return lesson != nullptr && !step()->goal; }
};

/// What an attempt at an exercise has changed in the learner's progress.
struct Credit {
    /// The puzzle rating, before and after.
    std::optional<std::pair<int, int>> rating = std::nullopt;
    /// For a drill: the days until it comes back, or 0 if it is learnt for good.
    std::optional<int> daysUntilDue = std::nullopt;
    /// For the daily puzzle: on how many days in a row it has been solved.
    int streak = 0;
    /// For the opening trainer: this was the learner's first win with no help.
    bool isFirstWin = false;
};

}  // namespace connect4
