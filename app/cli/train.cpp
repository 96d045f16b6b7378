#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "line/exercising.hpp"

namespace connect4::app {
namespace {

ExitStatus train(const Arguments& arguments) {
    const std::string name = chosenLearner(arguments);
    const ProgressFile progressFile = chosenProgressFile(arguments, !arguments.words.empty());
    Console console(chosenStyle(arguments));
    Engine engine;
    const std::unique_ptr<Series> series =
        workout(name, progressFile, localTime().date, chosenSeed(arguments));
    // Before the greeting, because a file may be unreadable.
    currentExercise(*series, engine);
    console.say(name.empty() ? "A workout. The first try at each counts."
                             : "A workout for " + name + ". The first try at each counts.");
    if (progressFile.isReadOnly()) {
        warn("without a terminal, nothing is recorded unless you give a name: train NAME");
    }
    if (playSeries(console, engine, *series)) {
        console.say("To see how you are getting on: " +
                    chosenInvocation(arguments).command("progress", progressFile.archive().path()));
    }
    return ExitStatus::Done;
}

}  // namespace

Command trainCommand() {
    return {
        .name = "train",
        .summary = "Put your own errors right, then solve puzzles at your rating",
        .words = learnerWords,
        .options = {seedOption, spokenOption, colorOption, fileOption},
        .examples = {"connect4 train", "connect4 train Ann"},
        .run = train,
    };
}

}  // namespace connect4::app
