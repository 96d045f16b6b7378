#include "training/series.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "review/repertoire.hpp"
#include "training/puzzle_rating.hpp"

namespace connect4 {
namespace {

/// A file that can't be read must not keep the puzzle away. The first try reports that file.
bool hasSolvedDailyPuzzle(const Pupil& pupil) {
    if (pupil.file.isReadOnly()) {
        return false;
    }
    try {
        const Progress progress = pupil.file.read();
        return progress.learner(pupil.nameIn(progress)).daily.solved == pupil.today;
    } catch (const std::runtime_error&) {
        return false;
    }
}

Exercise dailyExercise(const Pupil& pupil, const PuzzleKind& kind, const std::stop_token& stop) {
    const auto day = std::chrono::sys_days(pupil.today).time_since_epoch().count();
    return {.puzzle = generatePuzzle(static_cast<std::uint64_t>(day), kind, stop),
            .wasSolved = hasSolvedDailyPuzzle(pupil)};
}

}  // namespace

std::string Pupil::nameIn(const Progress& progress) const {
    return name ? *name : usualLearner(progress, file.archive());
}

std::optional<Exercise> Series::current(Engine& engine, const std::stop_token& stop) {
    if (!current_) {
        std::optional<Exercise> found = find(engine, stop);
        current_ = stop.stop_requested() ? std::nullopt : std::move(found);
    }
    if (current_ && !current_->isExample()) {
        tallies_[place_].set = 1;
    }
    return current_;
}

std::optional<Exercise> Series::find(Engine& engine, const std::stop_token& stop) {
    if (kind() == Kind::Daily) {
        return place_ > 0 ? std::nullopt
                          : std::optional(dailyExercise(pupil_, choice_.puzzles, stop));
    }
    if (kind() == Kind::Lesson) {
        const bool hasEnded = place_ == std::ssize(choice_.lesson->steps);
        return hasEnded ? std::nullopt : std::optional(lessonExercise(*choice_.lesson, place_ + 1));
    }
    return kind() == Kind::OwnErrors ? findOwnError(stop) : findAfterDrills(engine, stop);
}

// A review is slow, so games are searched only until the next error with one answer is found.
std::optional<Exercise> Series::findOwnError(const std::stop_token& stop) {
    if (!learner_) {
        const Progress progress = pupil_.file.read();
        const std::string name = pupil_.nameIn(progress);
        unsearched_ = allGamesOf(name, progress, pupil_.file.archive());
        learner_ = progress.learner(name);
    }
    const auto hasOneAnswer = [](const Exercise& error) { return error.puzzle.solution != 0; };
    while (std::ranges::count_if(drills_, hasOneAnswer) <= place_ && !unsearched_.empty() &&
           !stop.stop_requested()) {
        Engine engine = quickEngine();
        const OwnGame& own = unsearched_.back();
        for (const Exercise& error :
             errorsIn(engine, own, reviewGame(engine, own.entry.saved), longestPuzzle)) {
            if (choice_.puzzles.admits(error.puzzle) && isDue(error, *learner_, pupil_.today)) {
                drills_.push_back(error);
            }
        }
        unsearched_.pop_back();
        std::ranges::stable_partition(drills_, hasOneAnswer);
    }
    const auto index = static_cast<std::size_t>(place_);
    return index < drills_.size() ? std::optional(drills_[index]) : std::nullopt;
}

std::optional<Exercise> Series::findAfterDrills(Engine& engine, const std::stop_token& stop) {
    if (place_ == 0 && kind() != Kind::Puzzles) {
        loadDrills(stop);
    }
    const auto drills = static_cast<int>(drills_.size());
    const int count = drills + (kind() == Kind::Opening ? 1 : puzzlesInARound);
    if (place_ == count) {
        return std::nullopt;
    }
    Exercise exercise;
    if (place_ < drills) {
        exercise = drills_[static_cast<std::size_t>(place_)];
    } else if (kind() == Kind::Opening) {
        constexpr std::uint64_t seeds = 1'000'000;
        const Repertoire known(learner_->opening.answers);
        exercise = openingExercise({coverageOf(engine.solverFor({}), known).likeliestGap,
                                    static_cast<int>(seed_ % seeds)});
    } else if (kind() == Kind::Workout) {
        exercise.puzzle = puzzleThatSuits(*learner_, seed_, place_ - drills, stop);
    } else {
        exercise.puzzle =
            generatePuzzle(seed_ + static_cast<std::uint64_t>(place_), choice_.puzzles, stop);
    }
    exercise.number = place_ + 1;
    exercise.count = count;
    exercise.drills = drills;
    return exercise;
}

void Series::loadDrills(const std::stop_token& stop) {
    constexpr std::size_t mostDrillsAtOnce = 5;
    const Progress progress = pupil_.file.read();
    learner_ = progress.learner(pupil_.nameIn(progress));
    Engine engine = quickEngine();
    std::vector<Exercise> errors;
    for (const OwnGame& own : recentGamesOf(learner_->name, progress, pupil_.file.archive())) {
        if (!stop.stop_requested()) {
            std::ranges::move(errorsIn(engine, own, reviewGame(engine, own.entry.saved)),
                              std::back_inserter(errors));
        }
    }
    drills_ = dueDrills(engine, *learner_, errors, pupil_.today);
    if (kind() == Kind::Opening) {
        std::erase_if(drills_, [](const Exercise& drill) { return !drill.puzzle.showsAnswers; });
    }
    drills_.resize(std::min(drills_.size(), mostDrillsAtOnce));
}

Series::Tally Series::tally() const {
    Tally sum;
    for (const auto& [place, tally] : tallies_) {
        sum = {sum.set + tally.set, sum.solved + tally.solved, sum.clean + tally.clean};
    }
    return sum;
}

void Series::pass() {
    if (std::exchange(current_, std::nullopt)) {
        ++place_;
    }
    isCounted_ = false;
    credit_ = {};
}

bool Series::goBack() {
    if (kind() != Kind::Lesson || place_ == 0) {
        return false;
    }
    current_.reset();
    pass();
    --place_;
    return true;
}

void Series::lengthen(int moves) {
    PuzzleKind& wanted = choice_.puzzles;
    const int length = wanted.length.value_or(0) + moves;
    if (kind() == Kind::Puzzles &&
        (wanted.theme ? canBeSet(*wanted.theme, length) : length >= 1 && length <= longestPuzzle)) {
        wanted.length = length;
    }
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

Exercise openingExercise(const OpeningDefence& defence) {
    return {{.game = {},
             .goal = Puzzle::Goal::Win,
             .topic = Topic::Centre,
             .showsAnswers = true,
             .opening = defence}};
}

}  // namespace connect4
