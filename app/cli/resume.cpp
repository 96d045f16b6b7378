#include <stdexcept>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

/// The index of the game that `words` find, or that the player picks among several.
std::optional<std::size_t> chooseInterruptedGame(Console& console,
                                                 const std::vector<InterruptedGame>& games,
                                                 const std::string& words) {
    // The newest is number 1 and is listed last, next to the question, however long the list is.
    std::deque<NumberedGame> numbered;
    for (const InterruptedGame& game : games) {
        numbered.push_front({static_cast<int>(numbered.size()) + 1, game.current});
    }
    GameList list(DateForm::WordsWithTime);
    std::vector<int> numbers;
    for (const NumberedGame* const entry : searchAsTyped(numbered, words, localTime().date).games) {
        numbers.push_back(entry->number);
        list.add(*entry);
    }
    if (numbers.empty()) {
        throw std::runtime_error("there is no interrupted game to resume" +
                                 whatWasSought({words, {}}));
    }
    std::optional<std::size_t> choice = 0;
    if (numbers.size() > 1) {
        console.showParagraph(list.table().toString());
        choice = console.askWhich("Which game do you want to go on with?", numbers);
    }
    return choice ? std::optional(static_cast<std::size_t>(numbers[*choice] - 1)) : std::nullopt;
}

ExitStatus resume(const Arguments& arguments) {
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    const std::vector<InterruptedGame> games = Journal(journalFolder()).interruptedGames();
    const std::optional<std::size_t> choice =
        chooseInterruptedGame(console, games, arguments.joinedWords());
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
        .summary = "Go back to an interrupted game, or the last finished one",
        .words = searchWords,
        .options = {saveOption, botOption, moveTimeOption, seedOption, thinkOption, labelsOption,
                    spokenOption, warnOption, colorOption, fileOption},
        .examples = {"connect4 resume", "connect4 resume Ann monday"},
        .run = resume,
    };
}

}  // namespace connect4::app
