#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "archive/progress.hpp"
#include "review/puzzle.hpp"

namespace connect4 {

/// One page of a lesson: a 7x6 board and some text, as an example to look at or as an exercise. The
/// tests prove each page. In the text, {0} and {1} stand for the names of the two players.
struct LessonStep {
    std::string_view moves;
    std::string_view text;

    /// An exercise has a goal, perhaps a length, and a moral that is shown once it is solved.
    std::optional<Puzzle::Goal> goal = std::nullopt;
    int length = 0;
    std::string_view moral = {};

    /// An example says who can force a win, if anyone can, and what is drawn besides its threats.
    std::optional<Side> winner = std::nullopt;
    enum class Extra { None, CellUnder, Following } extra = Extra::None;

    Game game() const { return Game::fromMoves(moves); }
};

struct Lesson {
    Topic topic = Topic::FourInARow;
    std::string_view title;
    std::vector<LessonStep> steps;

    /// The lesson's place in allLessons(), from 1.
    int number() const;
    /// The lesson after this one, or null after the last.
    const Lesson* next() const;
    std::string_view name() const { return topicName(topic); }

    /// A lesson is taken once each of its exercises has been solved, at any try and on any visit.
    bool isTaken(const Progress& progress) const;
    /// Records that the exercise on a page is solved. Pages count from 1.
    void noteSolved(Progress& progress, int page) const;
};

/// The lessons, in the order in which they are taught.
std::span<const Lesson> allLessons();

const Lesson& lessonOn(Topic topic);

/// Reads a lesson's number, name or title. Throws std::invalid_argument.
const Lesson& parseLesson(std::string_view typed);

/// Returns null if every lesson has been taken.
const Lesson* firstLessonNotTaken(const Progress& progress);

}  // namespace connect4
