#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "archive/progress.hpp"
#include "review/puzzle.hpp"

namespace connect4 {

/// A 7x6 board and some words: an example to look at, or an exercise. The tests prove each.
/// In the words, {0} and {1} stand for the names of the first and the second player.
struct LessonStep {
    std::string_view moves;
    std::string_view text;

    /// For an exercise, with its length if it has one, and what is said once it is solved.
    std::optional<Puzzle::Goal> goal = std::nullopt;
    int length = 0;
    std::string_view moral = {};

    /// For an example: who can force a win, if anyone can, and what is drawn beside the lines of
    /// its threats or of its four.
    std::optional<Side> winner = std::nullopt;
    enum class Extra { None, CellUnder, Following } extra = Extra::None;

    Game game() const { return Game::fromMoves(moves); }
};

struct Lesson {
    Topic topic = Topic::FourInARow;
    std::string_view title;
    std::vector<LessonStep> steps;

    /// From 1.
    int number() const;
    /// Null after the last.
    const Lesson* next() const;
    std::string_view name() const { return topicName(topic); }

    /// It is taken once each of its exercises has been solved.
    bool isTaken(const Progress& progress) const;
    /// Records that the exercise on a page is solved. Pages count from 1.
    void noteSolved(Progress& progress, int page) const;
};

/// As they are taught.
std::span<const Lesson> allLessons();

const Lesson& lessonOn(Topic topic);

/// Reads a lesson's number, name or title. Throws std::invalid_argument.
const Lesson& parseLesson(std::string_view typed);

/// Null if all have been taken.
const Lesson* firstLessonNotTaken(const Progress& progress);

}  // namespace connect4
