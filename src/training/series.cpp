#include "training/series.hpp"

#include <stdexcept>
#include <utility>

#include "training/drills.hpp"
#include "training/progress_report.hpp"

namespace connect4 {
namespace {

class EndlessPuzzles final : public Series {
public:
    EndlessPuzzles(std::uint64_t seed, const PuzzleKind& wanted)
        : Series(Kind::Endless), seed_(seed), wanted_(wanted) {}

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
        return Exercise{generatePuzzle(seed_ + static_cast<std::uint64_t>(place), wanted_, stop)};
    }

    std::uint64_t seed_;
    PuzzleKind wanted_;
};

class DailyPuzzle final : public Series {
public:
    DailyPuzzle(Date day, const PuzzleKind& wanted, std::optional<ProgressFile> progressFile,
                std::optional<std::string> learner)
        : Series(Kind::Daily),
          day_(day),
          wanted_(wanted),
          progressFile_(std::move(progressFile)),
          learner_(std::move(learner)) {}

private:
    std::optional<Exercise> find(int place, Engine& /*engine*/,
                                 const std::stop_token& stop) override {
        const auto seed =
            static_cast<std::uint64_t>(std::chrono::sys_days(day_).time_since_epoch().count());
        return place > 0 ? std::nullopt
                         : std::optional(Exercise{generatePuzzle(seed, wanted_, stop)});
    }

    Credit remember(const Exercise& exercise, bool isClean) override {
        Credit credit;
        change([&](Learner& learner) {
            if (std::exchange(learner.daily.tried, day_) != day_) {
                credit = rememberPuzzle(learner, exercise.puzzle, isClean, day_);
            }
        });
        return credit;
    }

    void rememberSolved(Credit& credit) override {
        change([&](Learner& learner) {
            credit.streak = learner.daily.streakOn(day_) + (learner.daily.solved == day_ ? 0 : 1);
            learner.daily = {day_, day_, credit.streak};
        });
    }

    void change(const std::function<void(Learner&)>& edit) const {
        if (progressFile_ && !progressFile_->isReadOnly()) {
            const std::string name = learner_ ? *learner_ : usualLearner(*progressFile_);
            progressFile_->change([&](Progress& progress) { edit(progress.activate(name)); });
        }
    }

    Date day_;
    PuzzleKind wanted_;
    std::optional<ProgressFile> progressFile_;
    std::optional<std::string> learner_;
};

class LessonSeries final : public Series {
public:
    LessonSeries(const Lesson& lesson, ProgressFile progressFile)
        : Series(Kind::Lesson), lesson_(lesson), progressFile_(std::move(progressFile)) {}

private:
    std::optional<Exercise> find(int place, Engine& /*engine*/,
                                 const std::stop_token& /*stop*/) override {
        return place == std::ssize(lesson_.steps)
                   ? std::nullopt
                   : std::optional(lessonExercise(lesson_, place + 1));
    }

    Credit remember(const Exercise& exercise, bool /*isClean*/) override {
        if (exercise.number == exercise.count) {
            progressFile_.change(
                [&](Progress& progress) { progress.lessons.emplace(lesson_.name()); });
        }
        return {};
    }

    const Lesson& lesson_;
    ProgressFile progressFile_;
};

}  // namespace

std::optional<Exercise> Series::current(Engine& engine, const std::stop_token& stop) {
    if (!current_) {
        std::optional<Exercise> found = find(place_, engine, stop);
        current_ = stop.stop_requested() ? std::nullopt : std::move(found);
    }
    return current_;
}

std::optional<std::string> Series::note(const PuzzleAttempt& attempt) {
    try {
        if ((!attempt.isClean() || attempt.isSolved()) && !std::exchange(isCounted_, true)) {
            ++tried_;
            solvedCleanly_ += attempt.isClean() ? 1 : 0;
            credit_ = remember(current_.value(), attempt.isClean());
        }
        if (attempt.isSolved()) {
            rememberSolved(credit_);
        }
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return std::nullopt;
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

std::unique_ptr<Series> endlessPuzzles(std::uint64_t seed, const PuzzleKind& kind) {
    return std::make_unique<EndlessPuzzles>(seed, kind);
}

std::unique_ptr<Series> dailyPuzzle(Date day, const PuzzleKind& kind,
                                    std::optional<ProgressFile> progressFile,
                                    std::optional<std::string> learner) {
    return std::make_unique<DailyPuzzle>(day, kind, std::move(progressFile), std::move(learner));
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

std::unique_ptr<Series> lessonSeries(const Lesson& lesson, ProgressFile progressFile) {
    return std::make_unique<LessonSeries>(lesson, std::move(progressFile));
}

}  // namespace connect4
