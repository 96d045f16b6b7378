#include "wording/progress_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "wording/exercise_words.hpp"
#include "wording/invocation.hpp"
#include "wording/plural.hpp"

namespace connect4::app {
namespace {

/// A chart in text of the puzzle rating, with a column for each of the latest days of training.
std::string ratingChart(std::vector<DaysRating> days) {
    constexpr int height = 5;
    constexpr std::size_t mostDays = 44;
    if (days.size() < mostDays) {
        days.insert(days.begin(), {days.front().day, newcomersPuzzleRating});
    }
    days.erase(days.begin(),
               days.end() - static_cast<std::ptrdiff_t>(std::min(days.size(), mostDays)));
    const auto valueOf = [](const auto& day) { return day.rating.value; };
    const int lowest = valueOf(std::ranges::min(days, {}, valueOf)) / 50 * 50;
    const int step =
        std::max((valueOf(std::ranges::max(days, {}, valueOf)) - lowest + 50 * (height - 1) - 1) /
                     (50 * (height - 1)),
                 1) *
        50;
    const std::size_t pitch = std::min<std::size_t>(mostDays / days.size(), 4);
    std::string chart;
    for (int row = height - 1; row >= 0; --row) {
        std::string line;
        for (const auto& day : days) {
            line += fmt::format("{:>{}}",
                                (valueOf(day) - lowest + step / 2) / step == row ? "*" : "", pitch);
        }
        chart +=
            fmt::format("{:6} |{}\n", lowest + row * step, line.substr(0, line.rfind('*') + 1));
    }
    return chart + fmt::format("       +{} since {}\n",
                               std::string(std::min<std::size_t>(days.size() * pitch, 24), '-'),
                               dateInWords(std::ranges::min(days, {}, &DaysRating::day).day));
}

std::string ratingInWords(const Learner& learner, bool withChart) {
    if (learner.puzzleRatings.empty()) {
        return "Puzzle rating: none yet. Training gives you one.\n";
    }
    const int rating = puzzleRatingOf(learner).value;
    std::string text = fmt::format("Puzzle rating: {} ({:+} in {} of training)\n{}", rating,
                                   rating - newcomersPuzzleRating.value,
                                   countOf(learner.puzzleRatings.size(), "day"),
                                   withChart ? ratingChart(learner.puzzleRatings) : "");
    for (const auto& [theme, score] : learner.themes) {
        text += fmt::format("  {}: {} of {} solved\n", theme, score.solved, score.tried);
    }
    return text;
}

std::string soundnessInWords(const ProgressReport& report) {
    const auto share = [](const Soundness& part) {
        return fmt::format("{:.0f}%", 100 * part.share().value());
    };
    if (!report.recent.share()) {
        return "Good moves: no saved game to count them in.\n";
    }
    return fmt::format(
        "Good moves: {} in the last {}{}\n", share(report.recent),
        countOf(report.recent.games, "saved game"),
        report.earlier.share() ? fmt::format("; {} before", share(report.earlier)) : "");
}

std::string errorKindInWords(const ErrorKind& kind) {
    const std::map<Topic, std::string_view> faults{{Topic::FourInARow, "Missed a four"},
                                                   {Topic::Block, "Did not block"},
                                                   {Topic::Under, "Played under a threat"}};
    return fmt::format(
        "{}: {}{}",
        faults.contains(kind.topic) ? faults.at(kind.topic) : lessonOn(kind.topic).title,
        countOf(kind.count, "time"),
        kind.gamesLost > 0 ? fmt::format("; lost {}", countOf(kind.gamesLost, "game")) : "");
}

}  // namespace

std::string openingInWords(const ProgressReport& report) {
    const OpeningRecord& record = report.learner.opening;
    if (record.best == 0) {
        return "In the opening trainer, you have yet to keep the win with no help.";
    }
    const double percent = 100 * report.openingsCovered;
    return fmt::format(
        "In the opening trainer, you kept the win for {}{}.\nYou know {}, enough for {}% of likely "
        "games.",
        countOf(record.best, "move"),
        record.wins > 0 ? ", and won " + countOf(record.wins, "game") : " at best",
        countOf(record.answers.size(), "position"),
        percent > 0 && percent < 0.1
            ? "under 0.1"
            : fmt::format("{:.{}f}", percent, percent > 0 && percent < 10 ? 1 : 0));
}

std::string progressInWords(const ProgressReport& report, bool withChart) {
    const Learner& learner = report.learner;
    std::string text = learner.name.empty() ? "" : learner.name + "\n\n";
    text += ratingInWords(learner, withChart) + '\n';
    if (report.strength) {
        text +=
            fmt::format("The level that fits: {}\n", levelThatFits(*report.strength).toString());
    }
    text += report.streak > 0
                ? fmt::format("Daily puzzle streak: {}\n", countOf(report.streak, "day"))
                : "";
    text += soundnessInWords(report);
    text += report.errors.empty() ? "" : "What goes wrong:\n";
    for (const ErrorKind& kind : report.errors) {
        text += fmt::format("  {}\n", errorKindInWords(kind));
    }
    text += learner.opening.best > 0 ? openingInWords(report) + '\n' : "";
    return text + fmt::format("Lessons taken: {} of {}. Drills due: {}.\n", report.lessonsTaken,
                              allLessons().size(), report.drillsDue);
}

std::string nextStepInWords(const ProgressReport& report) {
    switch (report.next) {
    case ProgressReport::Next::Learn:
        return fmt::format("Next: take {}.", lessonInWords(*report.lesson));
    case ProgressReport::Next::Train:
        return fmt::format("Next: train, and put {} right.", countOf(report.drillsDue, "mistake"));
    case ProgressReport::Next::Practise:
        return fmt::format("Next: practise with puzzles on {}.", lessonInWords(*report.lesson));
    case ProgressReport::Next::Daily:
        return "Next: solve today's puzzle.";
    case ProgressReport::Next::Play:
        break;
    }
    return "Next: play and save a game at level auto.";
}

std::string argumentsForNextStep(const ProgressReport& report) {
    const std::string& name = report.learner.name;
    const std::string forName =
        name.empty() ? "" : ' ' + shellQuoted(name.starts_with('-') ? ' ' + name : name);
    const std::string forOption = name.empty() ? "" : " --for=" + shellQuoted(name);
    switch (report.next) {
    case ProgressReport::Next::Learn:
        return fmt::format("learn {}", report.lesson->name());
    case ProgressReport::Next::Train:
        return "train" + forName;
    case ProgressReport::Next::Practise:
        return fmt::format("puzzle --theme {}{}", themeName(themeOn(report.lesson->topic).value()),
                           forOption);
    case ProgressReport::Next::Daily:
        return "puzzle --daily" + forOption;
    case ProgressReport::Next::Play:
        break;
    }
    return "--level auto --save" + (name.empty() ? "" : " --first=" + shellQuoted(name));
}

}  // namespace connect4::app
