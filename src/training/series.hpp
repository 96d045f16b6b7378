#pragma once

// Puzzles, workouts and lessons are all a series of exercises, so each front end shows them one
// way.

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "archive/progress_file.hpp"
#include "review/attempt.hpp"
#include "training/lessons.hpp"

namespace connect4 {

struct Exercise {
    /// For a lesson's example, only its game means anything.
    Puzzle puzzle;
    /// Its place from 1, and of how many, where the series has a known length.
    int number = 0;
    int count = 0;
    /// For an error of the player's own: the column that they played, and its game if that is
    /// known.
    std::optional<int> played = std::nullopt;
    std::optional<NumberedGame> source = std::nullopt;
    const Lesson* lesson = nullptr;

    const LessonStep* step() const {
        return lesson == nullptr ? nullptr : &lesson->steps[static_cast<std::size_t>(number - 1)];
    }
    bool isExample() const { return lesson != nullptr && !step()->goal; }
};

/// What an attempt has changed.
struct Credit {
    /// The puzzle rating, before and after.
    std::optional<std::pair<int, int>> rating = std::nullopt;
    /// For a drill; 0 if it is learnt for good.
    std::optional<int> daysUntilDue = std::nullopt;
    /// Days in a row on which the daily puzzle was solved, if this was it.
    int streak = 0;
};

/// Use it from one thread at a time.
class Series {
public:
    enum class Kind { Endless, Daily, OwnErrors, Workout, Lesson };

    virtual ~Series() = default;

    Kind kind() const { return kind_; }

    /// Finds the next, which may be slow, or gives the same until pass(). Nothing once they have
    /// run out. If `stop` cuts it short, the result means nothing, and none is skipped. Throws
    /// std::runtime_error for a file that can't be read.
    std::optional<Exercise> current(Engine& engine, const std::stop_token& stop = {});

    /// Makes `exercise`, which a series of this kind gave earlier, the current one. `isCounted`
    /// says that a slip in it has been noted already.
    void resume(const Exercise& exercise, bool isCounted) {
        current_ = exercise;
        isCounted_ = isCounted;
    }
    /// Call it after each move and hint. An exercise counts at its first slip, or when it is
    /// solved. Returns why that could not be recorded, if so.
    std::optional<std::string> note(const PuzzleAttempt& attempt);
    const Credit& credit() const { return credit_; }
    int tried() const { return tried_; }
    int solvedCleanly() const { return solvedCleanly_; }

    /// Leaves the current one, solved or not.
    void pass();

    /// In a lesson, to the page before. Returns whether there is one.
    bool goBack();

    /// Makes an endless series give puzzles that are `moves` longer, as far as it can.
    virtual void lengthen(int /*moves*/) {}

protected:
    explicit Series(Kind kind) : kind_(kind) {}

    /// The one at `place`, from 0. Places come in order, and one may come again after a stop.
    virtual std::optional<Exercise> find(int place, Engine& engine,
                                         const std::stop_token& stop) = 0;
    /// It may throw as a ProgressFile does.
    virtual Credit remember(const Exercise& /*exercise*/, bool /*isClean*/) { return {}; }
    /// The same, once it is solved at any try.
    virtual void rememberSolved(Credit& /*credit*/) {}

private:
    Kind kind_;
    int place_ = 0;
    std::optional<Exercise> current_;
    bool isCounted_ = false;
    Credit credit_;
    int tried_ = 0;
    int solvedCleanly_ = 0;
};

std::unique_ptr<Series> endlessPuzzles(std::uint64_t seed, const PuzzleKind& kind);
/// One puzzle, the same for everyone on that day. It counts once, for `learner` or else the usual
/// one.
std::unique_ptr<Series> dailyPuzzle(Date day, const PuzzleKind& kind,
                                    std::optional<ProgressFile> progressFile = std::nullopt,
                                    std::optional<std::string> learner = std::nullopt);
/// One page of a lesson. `number` counts from 1.
Exercise lessonExercise(const Lesson& lesson, int number);
std::unique_ptr<Series> lessonSeries(const Lesson& lesson, ProgressFile progressFile);

/// A player's errors in the saved games, but for those solved and not yet due again. The newest
/// game comes first, and puzzles with several answers last.
std::unique_ptr<Series> ownErrors(std::string name, ProgressFile progressFile, Date today,
                                  const PuzzleKind& kind);

/// The drills that are due, and then puzzles at the player's rating. The name may be empty.
std::unique_ptr<Series> workout(std::string name, ProgressFile progressFile, Date today,
                                std::uint64_t seed);

}  // namespace connect4
