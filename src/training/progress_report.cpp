#include "training/progress_report.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>

#include "review/repertoire.hpp"
#include "review/story.hpp"
#include "training/drills.hpp"

namespace connect4 {
namespace {

using KindsByTopic = std::map<Topic, ErrorKind>;

/// The topics of the move that the review teaches and of the ending, unless that was set up.
std::set<Topic> causesOfLoss(const OwnGame& own, const Review& review) {
    const SavedGame& saved = own.entry.saved;
    const Ending ending = endingOf(saved.game);
    std::set<Topic> causes;
    if (saved.wasPlayed((ending.isOversight() ? saved.game.moveCount() : ending.made) - 1)) {
        causes.insert(topicOf(ending.kind));
    }
    if (const ReviewedMove* const moment = momentOf(review, own.side)) {
        causes.insert(moment->advice->topic);
    }
    return causes;
}

void countMistakes(const OwnGame& own, const Review& review, Soundness& soundness,
                   KindsByTopic& kinds) {
    const SavedGame& saved = own.entry.saved;
    if (saved.opening > 0 && !review.accuracyOf(own.side)) {
        return;  // The learner chose none of this game's moves.
    }
    ++soundness.games;
    for (const ReviewedMove& move : review.moves) {
        const bool isOwn = move.side() == own.side && !move.isSetUp;
        soundness.moves += isOwn ? 1 : 0;
        soundness.sound += isOwn && !move.isMistake() ? 1 : 0;
        if (isOwn && move.isMistake() && move.advice &&
            move.advice->kind != Advice::Kind::TooDeep) {
            ++kinds[move.advice->topic].count;
        }
    }
    if (saved.game.winner() == opponent(own.side)) {
        for (const Topic cause : causesOfLoss(own, review)) {
            ++kinds[cause].gamesLost;
        }
    }
}

std::vector<ErrorKind> kindsThatMatter(const KindsByTopic& kinds) {
    std::vector<ErrorKind> listed;
    for (const auto& [topic, kind] : kinds) {
        if (kind.gamesLost > 0 || kind.count > 1) {
            listed.push_back({topic, std::max(kind.count, kind.gamesLost), kind.gamesLost});
        }
    }
    std::ranges::stable_sort(listed, std::greater(), [](const ErrorKind& kind) {
        return std::pair(kind.gamesLost, kind.count);
    });
    return listed;
}

/// docs/learning.md lists the order in which next steps are considered.
void chooseNextStep(ProgressReport& report, const Progress& progress, Date today) {
    using enum ProgressReport::Next;
    const auto step = [&](ProgressReport::Next next, const Lesson* lesson = nullptr) {
        report.next = next;
        report.lesson = lesson;
    };
    const auto isTaken = [&](const Lesson& lesson) { return lesson.isTaken(progress); };
    // Whoever has played knows the rules, which is all that the first lesson teaches.
    const auto untaught = std::ranges::find_if(report.errors, [&](const ErrorKind& kind) {
        return kind.topic != Topic::FourInARow && !isTaken(lessonOn(kind.topic));
    });
    const auto practisable = std::ranges::find_if(
        report.errors, [](const ErrorKind& kind) { return themeOn(kind.topic).has_value(); });
    const Lesson* furthest = nullptr;
    for (const Lesson& lesson : allLessons()) {
        furthest = isTaken(lesson) ? &lesson : furthest;
    }
    const bool hasPlayed = report.recent.games > 0;
    const bool hasTrainedToday =
        std::ranges::count(report.learner.puzzleRatings, today, &DaysRating::day) > 0;
    if (untaught != report.errors.end() && (untaught->gamesLost > 0 || report.drillsDue == 0)) {
        step(Learn, &lessonOn(untaught->topic));
    } else if (report.drillsDue > 0) {
        step(Train);
    } else if (!hasPlayed && furthest == nullptr && report.learner.puzzleRatings.empty() &&
               report.learner.opening.best == 0) {
        step(Learn, &allLessons().front());
    } else if (hasPlayed && !hasTrainedToday) {
        practisable == report.errors.end() ? step(Daily)
                                           : step(Practise, &lessonOn(practisable->topic));
    } else if (hasPlayed && report.learner.daily.tried != today) {
        step(Daily);
    } else if (!hasPlayed && furthest != nullptr && furthest->next() != nullptr) {
        step(Learn, furthest->next());
    } else {
        step(Play);
    }
}

}  // namespace

std::optional<Rating> strengthOf(const Learner& learner, const Archive& archive) {
    std::optional<Rating> strength;
    SideFinder sideIn(learner.name, ProgressFile(archive, ProgressFile::Access::ReadOnly).read());
    const auto count = [&](const SavedGame& saved) {
        const std::optional<Side> side = sideIn(saved.players);
        const Result result = saved.result();
        // A win with help shows nothing, and neither does a game from a position that was set up.
        if (side && saved.players[opponent(*side)].level && result.isOver() && saved.opening == 0 &&
            (result.winner != side || !saved.assisted)) {
            const Player& computer = saved.players[opponent(*side)];
            strength = strengthAfter(strength.value_or(newcomersStrength), result.pointsOf(*side),
                                     computer.fitted.value_or(FineLevel{10 * *computer.level}));
        }
    };
    // A stored rating may have been imported from a new device, and rest on fewer games than these.
    if (!learner.strength || learner.strength->deviation > Rating::leastDeviation) {
        archive.forEachRecent(count);
    }
    const bool gamesAreSurer =
        strength && (!learner.strength || strength->deviation < learner.strength->deviation);
    return gamesAreSurer ? strength : learner.strength;
}

ProgressReport progressOf(const std::string& name, const ProgressFile& progressFile, Date today,
                          const std::stop_token& stop) {
    constexpr int gamesCompared = 10;
    Engine engine = quickEngine();
    const Progress progress = progressFile.read();
    ProgressReport report{progress.learner(name)};
    report.strength = strengthOf(report.learner, progressFile.archive());
    report.streak = report.learner.daily.streakOn(today);
    report.openingsCovered =
        coverageOf(engine.solverFor({}), Repertoire(report.learner.opening.answers)).share;
    std::vector<Exercise> allErrors;
    KindsByTopic kinds;
    for (const OwnGame& own : recentGamesOf(name, progress, progressFile.archive())) {
        const Review review = reviewGame(engine, own.entry.saved, stop);
        if (stop.stop_requested()) {
            return report;
        }
        countMistakes(own, review,
                      report.recent.games < gamesCompared ? report.recent : report.earlier, kinds);
        std::ranges::move(errorsIn(engine, own, review), std::back_inserter(allErrors));
    }
    report.errors = kindsThatMatter(kinds);
    report.drillsDue = static_cast<int>(dueDrills(engine, report.learner, allErrors, today).size());
    report.lessonsTaken = static_cast<int>(std::ranges::count_if(
        allLessons(), [&](const Lesson& lesson) { return lesson.isTaken(progress); }));
    chooseNextStep(report, progress, today);
    return report;
}

}  // namespace connect4
