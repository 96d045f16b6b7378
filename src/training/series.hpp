#pragma once

// Puzzles, workouts, lessons and the opening trainer are all a series of exercises, so each front
// end shows them one way.

#include <cstdint>
#include <functional>
#include <map>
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
    /// For a daily puzzle that the learner has solved already.
    bool wasSolved = false;

    const LessonStep* step() const {
        return lesson == nullptr ? nullptr : &lesson->steps[static_cast<std::size_t>(number - 1)];
    }
    /// True unless it is a page of a lesson, a drill, or the opening trainer's game.
    bool isAPuzzle() const { return lesson == nullptr && !played && !puzzle.opening; }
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
    /// For the opening trainer: this was the learner's first win with no help.
    bool isFirstWin = false;
};

/// Whom a series is for, and where what they solve is recorded. Both calls throw as a ProgressFile
/// does.
struct Pupil {
    ProgressFile file;
    Date today;
    /// With none it is usualLearner(), who is looked for only when needed.
    std::optional<std::string> name = std::nullopt;

    Learner read() const;
    /// It does nothing if the file is read-only.
    void change(const std::function<void(Learner&)>& edit) const;
};

/// Use it from one thread at a time.
class Series {
public:
    enum class Kind { Puzzles, Daily, OwnErrors, Workout, Lesson, Opening };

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
    /// How many exercises have been set, and how they went. A lesson's examples do not count.
    struct Tally {
        int set = 0;
        int solved = 0;
        int clean = 0;
    };
    Tally tally() const;

    /// Leaves the current one, solved or not.
    void pass();

    /// In a lesson, to the page before. Returns whether there is one.
    bool goBack();

    /// Makes a round of puzzles go on with ones that are `moves` longer, as far as it can.
    virtual void lengthen(int /*moves*/) {}

protected:
    Series(Kind kind, Pupil pupil) : kind_(kind), pupil_(std::move(pupil)) {}

    const Pupil& pupil() const { return pupil_; }

    /// The one at `place`, from 0. Places come in order, and one may come again after a stop.
    virtual std::optional<Exercise> find(int place, Engine& engine,
                                         const std::stop_token& stop) = 0;
    /// Records that an exercise counts. By default a drill is rescheduled, and a puzzle is rated.
    virtual void remember(const Exercise& exercise, bool isClean, Credit& credit);
    /// Records whatever else a move or a hint has shown. Both may throw as a ProgressFile does.
    virtual void rememberTry(const Exercise& /*exercise*/, const PuzzleAttempt& /*attempt*/,
                             Credit& /*credit*/) {}

private:
    Kind kind_;
    Pupil pupil_;
    int place_ = 0;
    std::optional<Exercise> current_;
    bool isCounted_ = false;
    Credit credit_;
    /// The tally of each place on its own.
    std::map<int, Tally> tallies_;
};

constexpr int puzzlesInARound = 5;
constexpr std::size_t mostDrillsAtOnce = 5;

std::unique_ptr<Series> puzzleRound(Pupil pupil, std::uint64_t seed, const PuzzleKind& kind);
/// One puzzle, the same for everyone on the pupil's day. It counts once.
std::unique_ptr<Series> dailyPuzzle(Pupil pupil, const PuzzleKind& kind = {});
/// One page of a lesson. `number` counts from 1.
Exercise lessonExercise(const Lesson& lesson, int number);
/// The lesson is taken once each of its exercises has been solved, at any try and on any visit.
std::unique_ptr<Series> lessonSeries(Pupil pupil, const Lesson& lesson);

/// A player's errors in the saved games, but for those solved and not yet due again. The newest
/// game comes first, and puzzles with several answers last.
std::unique_ptr<Series> ownErrors(Pupil pupil, const PuzzleKind& kind);

/// The drills that are due, and then puzzles at the player's rating.
std::unique_ptr<Series> workout(Pupil pupil, std::uint64_t seed);

/// The game of the opening trainer.
Exercise openingExercise(const OpeningDefence& defence);
/// The deep drills that are due, and then a game from the empty board in which every move has to
/// keep the win.
std::unique_ptr<Series> openingTrainer(Pupil pupil, std::uint64_t seed);

}  // namespace connect4
