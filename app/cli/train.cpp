#include <fmt/format.h>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/next_step.hpp"
#include "cli/shared_options.hpp"
#include "line/exercising.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

constexpr Option openingOption{"--opening", "",
                               "Learn to beat the perfect player, from the first move"};

ExitStatus train(const Arguments& arguments) {
    const std::string name = chosenLearner(arguments);
    const Pupil pupil{chosenProgressFile(arguments, !arguments.words.empty()), localTime().date,
                      name};
    const bool isOpening = arguments.has(openingOption);
    Console console(chosenStyle(arguments));
    Engine engine;
    const std::unique_ptr<Series> series =
        (isOpening ? openingTrainer : workout)(pupil, chosenSeed(arguments));
    // Before the greeting, because a file may be unreadable.
    currentExercise(*series, engine);
    console.say(fmt::format("{}{}{}. The first try at each {}counts.",
                            isOpening ? "The opening trainer" : "A workout",
                            name.empty() ? "" : " for ", name, isOpening ? "move " : ""));
    if (pupil.file.isReadOnly()) {
        warn("without a terminal, nothing is recorded unless you give a name: train NAME");
    }
    const bool hasEnded = playSeries(console, engine, *series);
    const bool showsOpening = isOpening && !pupil.file.isReadOnly();
    if (!showsOpening && !hasEnded) {
        return ExitStatus::Done;
    }
    const ProgressReport progress = chosenProgress(arguments);
    if (showsOpening) {
        console.showParagraph(openingInWords(progress) + '\n');
    }
    if (hasEnded) {
        console.showParagraph(nextStepWithCommand(arguments, progress));
    }
    return ExitStatus::Done;
}

}  // namespace

Command trainCommand() {
    return {
        .name = "train",
        .summary = "Put your own errors right, then solve puzzles at your rating",
        .words = learnerWords,
        .options = {openingOption, seedOption, spokenOption, colorOption, fileOption},
        .examples = {"connect4 train", "connect4 train Ann", "connect4 train Ann --opening"},
        .run = train,
    };
}

}  // namespace connect4::app
