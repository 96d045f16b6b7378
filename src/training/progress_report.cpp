#include "training/progress_report.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "rules/solved_size.hpp"
#include "training/drills.hpp"

namespace connect4 {
namespace {

/// Outcomes are compared on 7x6 alone, where that takes no time.
void countMoves(Soundness& soundness, Engine& engine, const OwnGame& own,
                const std::vector<Exercise>& errors) {
    const Game& game = own.entry.saved.game;
    const auto outcomeAfter = [&](int count) {
        const ScoreRange range =
            engine.solverFor(game).solve(game.upTo(count), {.window = {-1, 1}});
        return range.highest < 0 ? -1 : std::min(range.lowest, 1);
    };
    ++soundness.games;
    for (int count = own.side == Side::First ? 0 : 1; count < game.moveCount(); count += 2) {
        const bool makesADrill = std::ranges::any_of(
            errors, [&](const Exercise& error) { return error.puzzle.game.moveCount() == count; });
        const bool isSound = !makesADrill && (!isSolvedExactly(game.size()) ||
                                              outcomeAfter(count) == -outcomeAfter(count + 1));
        ++soundness.moves;
        soundness.sound += isSound ? 1 : 0;
    }
}

std::vector<ErrorKind> recurringKinds(const std::vector<Exercise>& errors) {
    std::map<Topic, ErrorKind> byTopic;
    for (const Exercise& error : errors) {
        ErrorKind& kind =
            byTopic.try_emplace(error.puzzle.topic, ErrorKind{error.puzzle.topic}).first->second;
        ++(error.puzzle.goal == Puzzle::Goal::Defend ? kind.missedDefences : kind.missedWins);
    }
    std::vector<ErrorKind> kinds;
    for (const auto& [topic, kind] : byTopic) {
        if (kind.count() > 1) {
            kinds.push_back(kind);
        }
    }
    std::ranges::stable_sort(kinds, std::greater(), &ErrorKind::count);
    return kinds;
}

void advise(ProgressReport& report, const Progress& progress, Date today) {
    using enum ProgressReport::Advice;
    const auto untaught = std::ranges::find_if(report.errors, [&](const ErrorKind& kind) {
        return !progress.lessons.contains(topicName(kind.topic));
    });
    const bool isNew = progress.lessons.empty() && report.learner.puzzleRatings.empty() &&
                       report.recent.games == 0;
    const bool hasTrainedToday =
        std::ranges::count(report.learner.puzzleRatings, today, &DaysRating::day) > 0;
    if (untaught != report.errors.end()) {
        report.lesson = &lessonOn(untaught->topic);
    } else if (isNew || (report.drillsDue == 0 && hasTrainedToday && report.recent.games > 0)) {
        report.lesson = firstLessonNotTaken(progress);
    }
    if (report.lesson != nullptr) {
        report.advice = Learn;
    } else {
        report.advice = report.drillsDue > 0 || !hasTrainedToday ? Train : Play;
    }
}

}  // namespace

Rating puzzleRatingOf(const Learner& learner) {
    return learner.puzzleRatings.empty() ? newcomersPuzzleRating
                                         : learner.puzzleRatings.back().rating;
}

double skillAt(const Learner& learner, Theme theme) {
    const auto found = learner.themes.find(themeName(theme));
    const ThemeScore score = found == learner.themes.end() ? ThemeScore() : found->second;
    return (score.solved + 1.0) / (score.tried + 2);
}

ProgressReport progressOf(const std::string& name, const ProgressFile& progressFile, Date today) {
    constexpr int gamesCompared = 10;
    // Little thinking, so that games on big boards can't make it slow.
    Engine engine({.memoryMegabytes = 16}, usualThinking / 10);
    const Progress progress = progressFile.read();
    ProgressReport report{progress.learner(name)};
    std::vector<Exercise> allErrors;
    for (const OwnGame& own : recentGamesOf(name, progressFile.archive())) {
        const std::vector<Exercise> errors = errorsIn(engine, own);
        countMoves(report.recent.games < gamesCompared ? report.recent : report.earlier, engine,
                   own, errors);
        allErrors.insert(allErrors.end(), errors.begin(), errors.end());
    }
    report.errors = recurringKinds(allErrors);
    report.drillsDue = static_cast<int>(dueDrills(engine, report.learner, allErrors, today).size());
    report.lessonsTaken =
        static_cast<int>(std::ranges::count_if(allLessons(), [&](const Lesson& lesson) {
            return progress.lessons.contains(lesson.name());
        }));
    advise(report, progress, today);
    return report;
}

}  // namespace connect4
