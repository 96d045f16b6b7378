#include <stdexcept>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

std::optional<std::size_t> askWhichGame(Console& console,
                                        const std::vector<InterruptedGame>& games) {
    GameList list(DateForm::WordsWithTime);
    std::vector<int> numbers;
    for (const InterruptedGame& game : games) {
        numbers.push_back(static_cast<int>(numbers.size()) + 1);
        list.add({numbers.back(), game.current});
    }
    console.showParagraph(list.table().toString());
    return console.askWhich("Which game do you want to go on with?", numbers);
}

ExitStatus resume(const Arguments& arguments) {
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    const std::vector<InterruptedGame> games = Journal(journalFolder()).interruptedGames();
    if (games.empty()) {
        throw std::runtime_error("there is no interrupted game to resume");
    }
    const std::optional<std::size_t> choice = games.size() == 1 ? 0 : askWhichGame(console, games);
    if (!choice) {
        return ExitStatus::Done;
    }
    const InterruptedGame& chosen = games[*choice];
    console.showParagraph("Resuming " + pairing(chosen.current.players) + ".\n");
    game.run(play::Resume{chosen});
    return statusAfter(game.referee());
}

}  // namespace

Command resumeCommand() {
    return {
        .name = "resume",
        .summary = "Go on with a game that was interrupted",
        .words = {},
        .options = {saveOption, botOption, moveTimeOption, seedOption, thinkOption, labelsOption,
                    spokenOption, warnOption, colorOption, fileOption},
        .examples = {"connect4 resume"},
        .run = resume,
    };
}

}  // namespace connect4::app
