#include <fmt/format.h>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "line/exercising.hpp"
#include "wording/exercise_words.hpp"

namespace connect4::app {
namespace {

std::string listOfLessons(const Progress& progress) {
    std::string text;
    for (const Lesson& lesson : allLessons()) {
        text += fmt::format("{:2}  {:17}{}{}\n", lesson.number(), lesson.name(), lesson.title,
                            lesson.isTaken(progress) ? " (taken)" : "");
    }
    return text;
}

const Lesson& chosenLesson(const Arguments& arguments) {
    try {
        return parseLesson(arguments.joinedWords());
    } catch (const std::invalid_argument& error) {
        throw UsageError(error.what());
    }
}

ExitStatus learn(const Arguments& arguments) {
    Console console(chosenStyle(arguments));
    const ProgressFile progressFile = chosenProgressFile(arguments);
    const auto suggest = [&](const Lesson* next) {
        const auto command = [&](const std::string& words) {
            return chosenInvocation(arguments).command(words, progressFile.archive().path());
        };
        console.say(next != nullptr ? fmt::format("Next is {}: {}", lessonInWords(*next),
                                                  command(fmt::format("learn {}", next->number())))
                                    : "Now put them to use: " + command("train"));
    };
    if (arguments.words.empty()) {
        const Progress progress = progressFile.read();
        console.say(listOfLessons(progress));
        suggest(firstLessonNotTaken(progress));
        return ExitStatus::Done;
    }
    const Lesson& lesson = chosenLesson(arguments);
    Engine engine;
    const std::unique_ptr<Series> series = lessonSeries({progressFile, localTime().date}, lesson);
    if (playSeries(console, engine, *series)) {
        const bool isDone =
            series->tally().solved == series->tally().set || lesson.isTaken(progressFile.read());
        suggest(isDone ? lesson.next() : &lesson);
    }
    return ExitStatus::Done;
}

}  // namespace

Command learnCommand() {
    return {
        .name = "learn",
        .summary = "Short lessons, from the rules to winning endgames",
        .words = {"LESSON", "", "Its number or name; none for the list"},
        .options = {spokenOption, colorOption, fileOption},
        .examples = {"connect4 learn", "connect4 learn 1", "connect4 learn two-threats"},
        .run = learn,
    };
}

}  // namespace connect4::app
