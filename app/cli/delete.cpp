#include <fmt/format.h>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/shared_options.hpp"
#include "io/console.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

constexpr Option yesOption{"--yes", "", "Don't ask first"};

ExitStatus deleteGame(const Arguments& arguments) {
    const std::optional<int> number = chosenGameNumber(arguments);
    if (!number) {
        throw UsageError("delete needs --game N; 'connect4 games' lists the numbers");
    }
    if (!arguments.has(yesOption) && !onTerminal()) {
        throw UsageError("there is no terminal to ask on; add --yes to delete without asking");
    }
    Console console(chosenStyle(arguments));
    const Archive archive = chosenArchive(arguments);
    const NumberedGame entry = archive.at(*number);
    console.say(fmt::format("{}\n{}: {}", gameTitle(entry), pairing(entry.saved.players),
                            shortResult(entry.saved)));
    if (arguments.has(yesOption) || console.askYesOrNo("Delete it? (yes or no) ").value_or(false)) {
        archive.remove(entry);
        console.say("Deleted. Any later games have moved up by one number.");
    } else {
        console.say("Nothing was deleted.");
    }
    return ExitStatus::Done;
}

}  // namespace

Command deleteCommand() {
    return {
        .name = "delete",
        .summary = "Remove one saved game",
        .words = {},
        .options = {gameOption, yesOption, colorOption, fileOption},
        .examples = {"connect4 delete --game 2"},
        .run = deleteGame,
    };
}

}  // namespace connect4::app
