#include "training/series.hpp"

#include <stdexcept>
#include <utility>

#include "training/drills.hpp"
#include "training/progress_report.hpp"

namespace connect4 {
namespace {

class PuzzleRound final : public Series {
public:
    PuzzleRound(Pupil pupil, std::uint64_t seed, const PuzzleKind& wanted)
        : Series(Kind::Puzzles, std::move(pupil)), seed_(seed), wanted_(wanted) {}

    void lengthen(int moves) override {
        const int length = wanted_.length.value_or(0) + moves;
        if (wanted_.theme ? canBeSet(*wanted_.theme, length)
                          : length >= 1 && length <= longestPuzzle) {
            wanted_.length = length;
        }
    }

private:
    std::optional<Exercise> find(int place, Engine& /*engine*/,
                                 const std::stop_token& stop) override {
        if (place == puzzlesInARound) {
            return std::nullopt;
        }
        return Exercise{generatePuzzle(seed_ + static_cast<std::uint64_t>(place), wanted_, stop),
                        place + 1, puzzlesInARound};
    }

    std::uint64_t seed_;
    PuzzleKind wanted_;
};

class DailyPuzzle final : public Series {
public:
    DailyPuzzle(Pupil pupil, const PuzzleKind& wanted)
        : Series(Kind::Daily, std::move(pupil)), wanted_(wanted) {}

private:
    std::optional<Exercise> find(int place, Engine& /*engine*/,
                                 const std::stop_token& stop) override {
        if (place > 0) {
            return std::nullopt;
        }
        const auto seed =
            static_cast<std::uint64_t>(std::chrono::sys_days(day_).time_since_epoch().count());
        return Exercise{.puzzle = generatePuzzle(seed, wanted_, stop), .wasSolved = wasSolved()};
    }

    /// A file that can't be read must not keep the puzzle away. The first try reports it.
    bool wasSolved() const {
        try {
            return !pupil().file.isReadOnly() && pupil().read().daily.solved == day_;
        } catch (const std::runtime_error&) {
            return false;
        }
    }

    void remember(const Exercise& exercise, bool isClean, Credit& credit) override {
        pupil().change([&](Learner& learner) {
            if (std::exchange(learner.daily.tried, day_) != day_) {
                credit = rememberPuzzle(learner, exercise.puzzle, isClean, day_);
            }
        });
    }

    void rememberTry(const Exercise& /*exercise*/, const PuzzleAttempt& attempt,
                     Credit& credit) override {
        if (attempt.isSolved()) {
            pupil().change([&](Learner& learner) {
                credit.streak =
                    learner.daily.streakOn(day_) + (learner.daily.solved == day_ ? 0 : 1);
                learner.daily = {day_, day_, credit.streak};
            });
        }
    }

    Date day_ = pupil().today;
    PuzzleKind wanted_;
};

class LessonSeries final : public Series {
public:
    LessonSeries(Pupil pupil, const Lesson& lesson)
        : Series(Kind::Lesson, std::move(pupil)), lesson_(lesson) {}

private:
    std::optional<Exercise> find(int place, Engine& /*engine*/,
                                 const std::stop_token& /*stop*/) override {
        return place == std::ssize(lesson_.steps)
                   ? std::nullopt
                   : std::optional(lessonExercise(lesson_, place + 1));
    }

    void remember(const Exercise& /*exercise*/, bool /*isClean*/, Credit& /*credit*/) override {}

    void rememberTry(const Exercise& exercise, const PuzzleAttempt& attempt,
                     Credit& /*credit*/) override {
        if (attempt.isSolved()) {
            pupil().file.change(
                [&](Progress& progress) { lesson_.noteSolved(progress, exercise.number); });
        }
    }

    const Lesson& lesson_;
};

}  // namespace

Learner Pupil::read() const {
    return file.read().learner(name ? *name : usualLearner(file));
}

void Pupil::change(const std::function<void(Learner&)>& edit) const {
    if (!file.isReadOnly()) {
        const std::string learner = name ? *name : usualLearner(file);
        file.change([&](Progress& progress) { edit(progress.activate(learner)); });
    }
}

std::optional<Exercise> Series::current(Engine& engine, const std::stop_token& stop) {
    if (!current_) {
        std::optional<Exercise> found = find(place_, engine, stop);
        current_ = stop.stop_requested() ? std::nullopt : std::move(found);
    }
    if (current_ && !current_->isExample()) {
        tallies_[place_].set = 1;
    }
    return current_;
}

void Series::remember(const Exercise& exercise, bool isClean, Credit& credit) {
    pupil_.change([&](Learner& learner) {
        credit = exercise.played ? rememberDrill(learner, exercise, isClean, pupil_.today)
                                 : rememberPuzzle(learner, exercise.puzzle, isClean, pupil_.today);
    });
}

std::optional<std::string> Series::note(const PuzzleAttempt& attempt) {
    if (attempt.isSolved()) {
        tallies_[place_] = {1, 1, attempt.isClean() ? 1 : 0};
    }
    // Nothing is credited unless it has been recorded.
    Credit credit = credit_;
    try {
        if ((!attempt.isClean() || attempt.isSolved()) && !std::exchange(isCounted_, true)) {
            remember(current_.value(), attempt.isClean(), credit);
        }
        rememberTry(current_.value(), attempt, credit);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    credit_ = credit;
    return std::nullopt;
}

Series::Tally Series::tally() const {
    Tally sum;
    for (const auto& [place, tally] : tallies_) {
        sum = {sum.set + tally.set, sum.solved + tally.solved, sum.clean + tally.clean};
    }
    return sum;
}

bool Series::goBack() {
    if (kind_ != Kind::Lesson || place_ == 0) {
        return false;
    }
    current_.reset();
    pass();
    --place_;
    return true;
}

void Series::pass() {
    if (std::exchange(current_, std::nullopt)) {
        ++place_;
    }
    isCounted_ = false;
    credit_ = {};
}

std::unique_ptr<Series> puzzleRound(Pupil pupil, std::uint64_t seed, const PuzzleKind& kind) {
    return std::make_unique<PuzzleRound>(std::move(pupil), seed, kind);
}

std::unique_ptr<Series> dailyPuzzle(Pupil pupil, const PuzzleKind& kind) {
    return std::make_unique<DailyPuzzle>(std::move(pupil), kind);
}

Exercise lessonExercise(const Lesson& lesson, int number) {
    const LessonStep& step = lesson.steps.at(static_cast<std::size_t>(number - 1));
    const Puzzle puzzle{step.game(), step.goal.value_or(Puzzle::Goal::Win), step.length, 0,
                        lesson.topic};
    return {.puzzle = puzzle,
            .number = number,
            .count = static_cast<int>(lesson.steps.size()),
            .lesson = &lesson};
}

std::unique_ptr<Series> lessonSeries(Pupil pupil, const Lesson& lesson) {
    return std::make_unique<LessonSeries>(std::move(pupil), lesson);
}

}  // namespace connect4
