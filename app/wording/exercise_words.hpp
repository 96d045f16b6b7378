#pragma once

// How puzzles, drills and lessons are put into words.

#include <string>

#include "training/series.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// "Lesson 2: Blocking (3 of 5)", "Drill 1 of 8", and the like. Empty for a plain puzzle.
std::string exerciseHeading(const Exercise& exercise);

/// "B to play and win in 3"
std::string puzzleTask(const PuzzleAttempt& attempt, const Players& players = {});
/// "win in 2", for what is left to do.
std::string taskInBrief(const PuzzleAttempt& attempt);

/// What is said before the first move, which may be nothing. Only an example has marks.
Step illustrateExercise(const Exercise& exercise, const Players& players = {});

/// For a move that was wrong. It is laid over the position, which stays as it was.
Step illustrateRefutation(const PuzzleAttempt& attempt, int column, const Refutation& refutation,
                          const Players& players = {});

/// For one that was right, once the defence has answered it.
Step illustrateProgress(const PuzzleAttempt& attempt, const Players& players = {});

/// How it was solved.
Step illustrateSolution(const Exercise& exercise, const PuzzleAttempt& attempt,
                        const Players& players = {});
/// What an attempt has changed, such as "It comes back tomorrow." It may be empty.
std::string creditInWords(const Credit& credit);
/// The words of a solution, followed by the puzzle's theme and by what solving it has changed.
std::string withCredit(std::string solution, const Exercise& exercise, const Credit& credit);
/// Such as "Two threats".
std::string_view themeTitle(Theme theme);
/// For a series that has run out.
std::string closingWords(const Series& series);
/// How much of a series is behind the learner, from 0 to 1. The series must have a known length.
double shareDone(const Exercise& exercise, const PuzzleAttempt& attempt);

/// "lesson 4, Two threats at once"
std::string lessonInWords(const Lesson& lesson);

}  // namespace connect4::app
