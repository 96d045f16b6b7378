#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "line/finding.hpp"
#include "line/replaying.hpp"

namespace connect4::app {
namespace {

constexpr Option nameOption{"--name", "NAME", "The name, if it could be taken for part of a date",
                            Option::Group::Players};
constexpr Option replayOption{"--replay", "", "Step through the moves"};
constexpr Option playOption{"--play", "", "Play on an unfinished game, even from a pipe"};

std::optional<NumberedGame> chosenGame(const Arguments& arguments, Console& console,
                                       const GameStore& store) {
    const Query query = chosenQuery(arguments, nameOption, store.archive());
    if (const std::optional<int> number = chosenGameNumber(arguments)) {
        if (!query.isEmpty()) {
            throw UsageError("give either --game or a name and date");
        }
        return store.archive().at(*number);
    }
    if (!query.isEmpty()) {
        return findGame(console, store.archive(), query);
    }
    if (!onTerminal()) {
        throw UsageError("load needs the winner's name, a date, or --game N");
    }
    const std::optional<Query> asked =
        completeQuery(console, query, store.archive(), store.today());
    return asked ? findGame(console, store.archive(), *asked) : std::nullopt;
}

ExitStatus load(const Arguments& arguments) {
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    const std::optional<NumberedGame> entry =
        chosenGame(arguments, console, game.referee().store());
    if (!entry) {
        return ExitStatus::Done;
    }
    const bool replay = arguments.has(replayOption);
    const bool playOn =
        !entry->saved.result().isOver() && (arguments.has(playOption) || (onTerminal() && !replay));
    if (replay) {
        replayGame(console, game.layout(), *entry);
    } else if (!playOn) {
        showEnding(console, game.layout(), *entry);
    }
    if (playOn) {
        game.run(play::Start{LiveGame(*entry)}, replay ? "" : gameHeading(*entry, console.style()));
    }
    return statusAfter(game.referee());
}

}  // namespace

Command loadCommand() {
    return {
        .name = "load",
        .summary = "Show a saved game, or play on an unfinished one",
        .words = {"WORDS", "", "The winner's name (else the first player's), a date, or both"},
        .options = {gameOption, nameOption, dateOption, replayOption, playOption, saveOption,
                    botOption, moveTimeOption, seedOption, thinkOption, labelsOption, spokenOption,
                    warnOption, colorOption, fileOption},
        .examples = {"connect4 load Ann Lee 27 March 2019", "connect4 load Bo monday",
                     "connect4 load yesterday", "connect4 load --game 1 --replay"},
        .run = load,
    };
}

}  // namespace connect4::app
