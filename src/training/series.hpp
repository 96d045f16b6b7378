#pragma once

// Puzzles, workouts, lessons and the opening trainer are all a series of exercises, so each front
// end shows them in one way.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "archive/progress_file.hpp"
#include "review/attempt.hpp"
#include "training/drills.hpp"

namespace connect4 {

constexpr int puzzlesInARound = 5;

/// Whom a series is for, and where their progress is recorded.
struct Pupil {
    ProgressFile file;
    Date today;
    /// With no name the pupil is usualLearner(), who is looked up only when that is needed.
    std::optional<std::string> name = std::nullopt;

    std::string nameIn(const Progress& progress) const;
    /// Edits the pupil's record, unless the file is read-only. It throws as a ProgressFile does.
    void change(const std::function<void(Learner&)>& edit) const;
};

/// Sets exercises one after another, and records how each went. Use it from one thread at a time.
class Series {
public:
    enum class Kind {
        /// A round of generated puzzles.
        Puzzles,
        /// One puzzle, the same for everyone on the pupil's day. Only its first attempt is rated.
        Daily,
        /// The pupil's errors in the saved games that are new or due again. The newest game comes
        /// first, and puzzles with several answers come last.
        OwnErrors,
        /// The drills that are due, and then puzzles at the pupil's rating.
        Workout,
        Lesson,
        /// The deep drills that are due, and then a game in which every move has to keep the win.
        Opening
    };

    struct Choice {
        Kind kind = Kind::Puzzles;
        /// Only a series of the kind Lesson has one.
        const Lesson* lesson = nullptr;
        /// Which puzzles are wanted, for the kinds Puzzles, Daily and OwnErrors.
        PuzzleKind puzzles = {};
    };

    /// How many exercises have been set, and how they went. A lesson's examples do not count.
    struct Tally {
        int set = 0;
        int solved = 0;
        int clean = 0;
    };

    Series(const Choice& choice, Pupil pupil, std::uint64_t seed = 0)
        : choice_(choice), pupil_(std::move(pupil)), seed_(seed) {}

    Kind kind() const { return choice_.kind; }

    /// The exercise to show, which stays the same until pass(), or nothing once they have run out.
    /// Finding one may be slow. If `stop` cuts that short, the result means nothing, and no
    /// exercise is skipped. Throws std::runtime_error for a file that can't be read.
    std::optional<Exercise> current(Engine& engine, const std::stop_token& stop = {});

    /// Makes `exercise`, which a series of this kind gave earlier, the current one. `isCounted`
    /// says that a slip in it has been recorded already.
    void resume(const Exercise& exercise, bool isCounted) {
        current_ = exercise;
        isCounted_ = isCounted;
    }

    /// Call it after each move and hint. An exercise is counted at its first slip, or else when it
    /// is solved. Returns the reason if the progress file could not be changed.
    std::optional<std::string> note(const PuzzleAttempt& attempt);
    const Credit& credit() const { return credit_; }
    Tally tally() const;

    /// Leaves the current exercise, solved or not.
    void pass();
    /// Turns back a page in a lesson. Returns false if there is no page to turn back to.
    bool goBack();
    /// Makes the rest of a round of puzzles `moves` longer, if there are puzzles of that length.
    void lengthen(int moves);

private:
    // These find the exercise at `place_`, in series.cpp.
    std::optional<Exercise> find(Engine& engine, const std::stop_token& stop);
    std::optional<Exercise> findOwnError(const std::stop_token& stop);
    std::optional<Exercise> findAfterDrills(Engine& engine, const std::stop_token& stop);
    void loadDrills(const std::stop_token& stop);

    // These write to the progress file, in recording.cpp.
    void recordResult(bool isClean, Credit& credit);
    void recordTry(const PuzzleAttempt& attempt, Credit& credit) const;

    Choice choice_;
    Pupil pupil_;
    std::uint64_t seed_;
    /// The pupil's record, for the kinds that depend on it. It is read for the first exercise.
    std::optional<Learner> learner_;
    /// The pupil's errors that are to be set, and for OwnErrors the games that may hold more.
    std::vector<Exercise> drills_;
    std::vector<OwnGame> unsearched_;

    int place_ = 0;
    std::optional<Exercise> current_;
    bool isCounted_ = false;
    Credit credit_;
    /// A tally for each place, so that a page that is visited twice counts once.
    std::map<int, Tally> tallies_;
};

/// One page of a lesson. `number` counts from 1.
Exercise lessonExercise(const Lesson& lesson, int number);
/// The opening trainer's game.
Exercise openingExercise(const OpeningDefence& defence);

}  // namespace connect4
