#pragma once

// How puzzles, drills and lessons are put into words.

#include <string>

#include "training/series.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// Such as "Lesson 2: Blocking (3 of 5)" or "Drill 1 of 2". A workout's drills and puzzles are
/// counted apart. The daily puzzle has no heading.
std::string exerciseHeading(const Exercise& exercise);

/// "B to play and win in 3"
std::string puzzleTask(const PuzzleAttempt& attempt, const Players& players = {});
/// "win in 2", for what is left to do.
std::string taskInBrief(const PuzzleAttempt& attempt);

/// What is said before the first move, which may be nothing. Only an example has marks.
Step illustrateExercise(const Exercise& exercise, const Players& players = {});

/// Answers a wrong move. The diagram is on the attempt's position, which the move did not change.
Step illustrateRefutation(const PuzzleAttempt& attempt, int column, const Refutation& refutation,
                          const Players& players = {});

/// Answers a right move that has not solved the exercise yet, with the computer's reply.
Step illustrateProgress(const PuzzleAttempt& attempt, const Players& players = {});

/// Answers the move that solved the exercise.
Step illustrateSolution(const Exercise& exercise, const PuzzleAttempt& attempt,
                        const Players& players = {});
/// What an attempt has changed, such as "It comes back tomorrow." It may be empty.
std::string creditInWords(const Credit& credit);
/// The words of a solution, followed by the puzzle's theme and by what solving it has changed.
std::string withCredit(std::string solution, const Exercise& exercise, const Credit& credit);
/// A theme as a heading, such as "Two threats".
std::string_view themeTitle(Theme theme);
/// What is said when a series has run out, with its tally.
std::string closingWords(const Series& series);
/// How much of a series is behind the learner, from 0 to 1. The series must have a known length.
double shareDone(const Exercise& exercise, const PuzzleAttempt& attempt);

/// "lesson 4, Two threats at once"
std::string lessonInWords(const Lesson& lesson);

}  // namespace connect4::app
