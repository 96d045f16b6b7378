// The commands that give a learner exercises, and report on the learner's progress.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/json.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "line/exercising.hpp"
#include "players/name.hpp"
#include "text/unicode.hpp"
#include "training/drills.hpp"
#include "training/progress_report.hpp"
#include "wording/exercise_words.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

constexpr Option learnerWords{"NAME", "", "Your name (default: whoever trained or played last)"};
constexpr Option openingOption{"--opening", "",
                               "Learn the first moves that beat the perfect player"};
constexpr Option winInOption{"--win-in", "N", "How many moves the win takes, from 1 to 7"};
constexpr Option dailyOption{"--daily", "", "Try today's puzzle, which is the same for everyone"};
constexpr Option themeOption{
    "--theme", "THEME",
    "The kind of puzzle: four, two-threats, stacked-threats, no-safe-move, "
    "defend, odd-even or following"};
constexpr Option mineOption{
    "--mine", "NAME", "Retry the wins and defences that this player missed in the saved games"};
constexpr Option forOption{"--for", "NAME", "Rate this player (default: whoever trained last)"};

/// A run without a terminal writes to the file only if the user has named the learner.
ProgressFile chosenProgressFile(const Arguments& arguments, bool isNamed = false) {
    using enum ProgressFile::Access;
    return {chosenArchive(arguments), onTerminal() || isNamed ? ReadWrite : ReadOnly};
}

std::string chosenLearner(const Arguments& arguments) {
    return checkingUsage([&] {
        return arguments.words.empty() ? usualLearner(chosenProgressFile(arguments))
                                       : parseStoredName(arguments.joinedWords());
    });
}

ProgressReport chosenProgress(const Arguments& arguments) {
    return progressOf(chosenLearner(arguments), chosenProgressFile(arguments), localTime().date);
}

/// A command to suggest to the user, which will use the same files as this run.
std::string suggestedCommand(const Arguments& arguments, const std::string& words) {
    return chosenInvocation(arguments).command(words, chosenArchive(arguments).path());
}

std::string nextStepWithCommand(const Arguments& arguments, const ProgressReport& report) {
    return fmt::format("{}\n  {}\n", nextStepInWords(report),
                       suggestedCommand(arguments, argumentsForNextStep(report)));
}

std::string lessonSuggestion(const Arguments& arguments, const Lesson* next) {
    return next == nullptr
               ? "Now put them to use: " + suggestedCommand(arguments, "train")
               : fmt::format("The next in order is {}: {}", lessonInWords(*next),
                             suggestedCommand(arguments, fmt::format("learn {}", next->number())));
}

ExitStatus learn(const Arguments& arguments) {
    Console console(chosenStyle(arguments));
    const ProgressFile progressFile = chosenProgressFile(arguments);
    if (arguments.words.empty()) {
        const Progress progress = progressFile.read();
        for (const Lesson& lesson : allLessons()) {
            console.say(fmt::format("{:2}  {:17}{}{}", lesson.number(), lesson.name(), lesson.title,
                                    lesson.isTaken(progress) ? " (taken)" : ""));
        }
        console.say('\n' + lessonSuggestion(arguments, firstLessonNotTaken(progress)));
        return ExitStatus::Done;
    }
    const Lesson& lesson = *checkingUsage([&] { return &parseLesson(arguments.joinedWords()); });
    Engine engine;
    Series series({Series::Kind::Lesson, &lesson}, {progressFile, localTime().date});
    if (playSeries(console, engine, series)) {
        const bool isDone =
            series.tally().solved == series.tally().set || lesson.isTaken(progressFile.read());
        console.say(lessonSuggestion(arguments, isDone ? lesson.next() : &lesson));
    }
    return ExitStatus::Done;
}

ExitStatus train(const Arguments& arguments) {
    const std::string name = chosenLearner(arguments);
    const Pupil pupil{chosenProgressFile(arguments, !arguments.words.empty()), localTime().date,
                      name};
    const bool isOpening = arguments.has(openingOption);
    Console console(chosenStyle(arguments));
    Engine engine;
    Series series({isOpening ? Series::Kind::Opening : Series::Kind::Workout}, pupil,
                  chosenSeed(arguments));
    // This reads the files, so that an unreadable one fails before the greeting.
    currentExercise(series, engine);
    console.say(fmt::format("{}{}{}. The first try at each {}counts.",
                            isOpening ? "The opening trainer" : "A workout",
                            name.empty() ? "" : " for ", name, isOpening ? "move " : ""));
    if (pupil.file.isReadOnly()) {
        warn("without a terminal, nothing is recorded unless you give a name: train NAME");
    }
    const bool hasEnded = playSeries(console, engine, series);
    const bool showsOpening = isOpening && !pupil.file.isReadOnly();
    if (showsOpening || hasEnded) {
        const ProgressReport progress = chosenProgress(arguments);
        if (showsOpening) {
            console.showParagraph(openingInWords(progress) + '\n');
        }
        if (hasEnded) {
            console.showParagraph(nextStepWithCommand(arguments, progress));
        }
    }
    return ExitStatus::Done;
}

ExitStatus showProgress(const Arguments& arguments) {
    const ProgressReport report = chosenProgress(arguments);
    print(arguments.has(jsonOption)
              ? toJson(report, suggestedCommand(arguments, argumentsForNextStep(report))).dump() +
                    '\n'
              : progressInWords(report, !arguments.has(spokenOption)) + '\n' +
                    nextStepWithCommand(arguments, report));
    return ExitStatus::Done;
}

PuzzleKind chosenKind(const Arguments& arguments) {
    const PuzzleKind kind{chosenNumber(arguments, winInOption, 1, longestPuzzle),
                          arguments.read(themeOption, parseTheme)};
    if (kind.length && kind.theme &&
        (kind.theme == Theme::Defend || !canBeSet(*kind.theme, *kind.length))) {
        throw UsageError(fmt::format("no puzzle of the theme {} is a win in {}",
                                     themeName(*kind.theme), *kind.length));
    }
    return kind;
}

Series chosenSeries(const Arguments& arguments, const PuzzleKind& kind) {
    const Pupil pupil{
        chosenProgressFile(arguments, arguments.has(forOption)), localTime().date,
        arguments.read(arguments.has(mineOption) ? mineOption : forOption, parseStoredName)};
    using enum Series::Kind;
    const Series::Kind generated = arguments.has(dailyOption) ? Daily : Puzzles;
    return {{arguments.has(mineOption) ? OwnErrors : generated, nullptr, kind},
            pupil,
            chosenSeed(arguments)};
}

ExitStatus puzzle(const Arguments& arguments) {
    const std::array sources{dailyOption, seedOption, mineOption};
    if (std::ranges::count_if(sources,
                              [&](const Option& option) { return arguments.has(option); }) > 1) {
        throw UsageError("give only one of --daily, --seed and --mine");
    }
    if (arguments.has(mineOption) && arguments.has(forOption)) {
        throw UsageError("--mine already names the player; leave out --for");
    }
    Console console(chosenStyle(arguments));
    Engine engine;
    Series series = chosenSeries(arguments, chosenKind(arguments));
    const std::optional<Exercise> first = currentExercise(series, engine);
    const bool json = arguments.has(jsonOption);
    if (!first || (json && first->puzzle.solution == 0)) {
        throw std::runtime_error(fmt::format(
            "the saved games have no error by {} that makes such a puzzle{}",
            excerpt(*arguments.read(mineOption, parseStoredName)),
            first ? " with just one answer" : ". Those that were tried come back on a later day"));
    }
    if (json) {
        print(toJson(first->puzzle).dump() + '\n');
    } else if (playSeries(console, engine, series) && !arguments.has(mineOption)) {
        console.showParagraph(nextStepWithCommand(arguments, chosenProgress(arguments)));
    }
    return ExitStatus::Done;
}

}  // namespace

std::vector<Command> trainingCommands() {
    return {{.name = "learn",
             .summary = "Take short lessons, from the rules to winning endgames",
             .words = {"LESSON", "", "A lesson's number or name. Leave it out to list them"},
             .options = {spokenOption, colorOption, fileOption},
             .examples = {"connect4 learn", "connect4 learn 1", "connect4 learn two-threats"},
             .run = learn},
            {.name = "train",
             .summary = "Retry the mistakes from your games, then solve puzzles",
             .words = learnerWords,
             .options = {openingOption, seedOption, spokenOption, colorOption, fileOption},
             .examples = {"connect4 train", "connect4 train Ann", "connect4 train Ann --opening"},
             .run = train},
            {.name = "progress",
             .summary = "See your rating, your recurring errors, and what to do next",
             .words = learnerWords,
             .options = {jsonOption, spokenOption, fileOption},
             .examples = {"connect4 progress", "connect4 progress Ann --json"},
             .run = showProgress},
            {.name = "puzzle",
             .summary = "Solve puzzles: find the forced win, or the only defence",
             .words = {},
             .options = {winInOption, themeOption, dailyOption, mineOption, forOption, seedOption,
                         jsonOption, spokenOption, colorOption, fileOption},
             .examples = {"connect4 puzzle --win-in 3", "connect4 puzzle --theme defend",
                          "connect4 puzzle --daily"},
             .run = puzzle}};
}

}  // namespace connect4::app
