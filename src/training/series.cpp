#include "training/series.hpp"

#include <stdexcept>
#include <utility>

namespace connect4 {
namespace {

class NewPuzzles final : public Series {
public:
    NewPuzzles(Kind kind, std::uint64_t seed, const PuzzleKind& wanted)
        : Series(kind), seed_(seed), wanted_(wanted) {}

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
        if (kind() == Kind::Daily && place > 0) {
            return std::nullopt;
        }
        return Exercise{generatePuzzle(seed_ + static_cast<std::uint64_t>(place), wanted_, stop)};
    }

    std::uint64_t seed_;
    PuzzleKind wanted_;
};

class LessonSeries final : public Series {
public:
    LessonSeries(const Lesson& lesson, ProgressFile progressFile)
        : Series(Kind::Lesson), lesson_(lesson), progressFile_(std::move(progressFile)) {}

private:
    std::optional<Exercise> find(int place, Engine& /*engine*/,
                                 const std::stop_token& /*stop*/) override {
        const int count = static_cast<int>(lesson_.steps.size());
        if (place == count) {
            return std::nullopt;
        }
        const LessonStep& step = lesson_.steps[static_cast<std::size_t>(place)];
        const Puzzle puzzle{step.game(), step.goal.value_or(Puzzle::Goal::Win), step.length, 0,
                            lesson_.topic};
        return Exercise{.puzzle = puzzle, .number = place + 1, .count = count, .lesson = &lesson_};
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
    if (isCounted_ || (attempt.isClean() && !attempt.isSolved())) {
        return std::nullopt;
    }
    isCounted_ = true;
    ++tried_;
    solvedCleanly_ += attempt.isClean() ? 1 : 0;
    try {
        credit_ = remember(current_.value(), attempt.isClean());
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return std::nullopt;
}

void Series::pass() {
    if (std::exchange(current_, std::nullopt)) {
        ++place_;
    }
    isCounted_ = false;
    credit_ = {};
}

std::unique_ptr<Series> endlessPuzzles(std::uint64_t seed, const PuzzleKind& kind) {
    return std::make_unique<NewPuzzles>(Series::Kind::Endless, seed, kind);
}

std::unique_ptr<Series> dailyPuzzle(Date day, const PuzzleKind& kind) {
    const auto days = std::chrono::sys_days(day).time_since_epoch().count();
    return std::make_unique<NewPuzzles>(Series::Kind::Daily, static_cast<std::uint64_t>(days),
                                        kind);
}

std::unique_ptr<Series> lessonSeries(const Lesson& lesson, ProgressFile progressFile) {
    return std::make_unique<LessonSeries>(lesson, std::move(progressFile));
}

}  // namespace connect4
