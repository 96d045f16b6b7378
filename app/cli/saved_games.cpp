// The commands that find, list, count and delete the games that were saved or interrupted.

#include <fmt/format.h>

#include <deque>

#include "api/json.hpp"
#include "archive/lookup.hpp"
#include "archive/statistics.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "line/finding.hpp"
#include "line/replaying.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

constexpr Option searchWords{"WORDS", "", "A player's name, a date, or a name and then a date"};
constexpr Option winnerWords{
    "WORDS", "",
    "The winner's name, a date, or both. If nobody has won, give the first player's name"};
constexpr Option winnerOption{"--name", "NAME", "Look for this name, even if it looks like a date"};
constexpr Option playerOption{"--player", "NAME", "List only the games that this player was in"};
constexpr Option dateOption{"--date", "DATE",
                            "A day such as today, monday, '27 March' or 2019-03-27"};
constexpr Option replayOption{"--replay", "", "Step through the moves"};
constexpr Option playOption{"--play", "", "Continue an unfinished game even without a terminal"};
constexpr Option yesOption{"--yes", "", "Delete the game without asking first"};

/// The name and the date that are given by `nameOption`, by --date, or else by the words after the
/// command. Throws std::invalid_argument for a bad date.
Query chosenQuery(const Arguments& arguments, const Option& nameOption, const Archive& archive) {
    const Date today = localTime().date;
    const std::string words = arguments.joinedWords();
    const std::optional<std::string> name = arguments.text(nameOption);
    const std::optional<std::string> date = arguments.text(dateOption);
    if (!name && !date) {
        return Query::parse(words, today, archive);
    }
    if (name && date && !words.empty()) {
        throw UsageError(fmt::format("with {} and --date, give no other words", nameOption.name));
    }
    return {name.value_or(words), date || !words.empty()
                                      ? possibleDates(date.value_or(words), today)
                                      : std::vector<Date>()};
}

std::optional<NumberedGame> chosenGame(const Arguments& arguments, Console& console,
                                       const GameStore& store) {
    const Query query = chosenQuery(arguments, winnerOption, store.archive());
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

ExitStatus games(const Arguments& arguments) {
    const Archive archive = chosenArchive(arguments);
    const Query query = chosenQuery(arguments, playerOption, archive);
    if (arguments.has(jsonOption)) {
        std::string elements;
        forEachGameOf(archive, query, [&](const NumberedGame& entry) {
            elements += (elements.empty() ? "\n" : ",\n") + toJson(entry).dump();
        });
        print('[' + elements + (elements.empty() ? "]\n" : "\n]\n"));
    } else {
        print(gamesText(archive, query));
    }
    return ExitStatus::Done;
}

/// The interrupted game that `words` find. If they find several, the player picks one, or none.
std::optional<InterruptedGame> chooseInterruptedGame(Console& console, const std::string& words) {
    const std::vector<InterruptedGame> games = Journal(journalFolder()).interruptedGames();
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
    return choice ? std::optional(games[static_cast<std::size_t>(numbers[*choice] - 1)])
                  : std::nullopt;
}

ExitStatus resume(const Arguments& arguments) {
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    if (const auto chosen = chooseInterruptedGame(console, arguments.joinedWords())) {
        console.showParagraph("Resuming " + pairing(chosen->current.players) + ".\n");
        game.run(play::Resume{*chosen});
    }
    return statusAfter(game.referee());
}

ExitStatus stats(const Arguments& arguments) {
    const Statistics statistics =
        gatherStatistics(chosenArchive(arguments), arguments.joinedWords());
    print(arguments.has(jsonOption) ? toJson(statistics).dump() + '\n'
                                    : statisticsText(statistics, arguments.joinedWords()));
    return ExitStatus::Done;
}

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

std::vector<Command> savedGameCommands() {
    const std::vector<Option> forPlay{saveOption,  botOption,    moveTimeOption, seedOption,
                                      thinkOption, labelsOption, spokenOption,   warnOption,
                                      colorOption, fileOption};
    std::vector<Option> forLoad{gameOption, winnerOption, dateOption, replayOption, playOption};
    forLoad.insert(forLoad.end(), forPlay.begin(), forPlay.end());
    return {{.name = "load",
             .summary = "Show a saved game, or continue an unfinished one",
             .words = winnerWords,
             .options = forLoad,
             .examples = {"connect4 load Ann Lee 27 March 2019", "connect4 load Bo monday",
                          "connect4 load yesterday", "connect4 load --game 1 --replay"},
             .run = load},
            {.name = "games",
             .summary = "List the saved games with their numbers",
             .words = searchWords,
             .options = {playerOption, dateOption, jsonOption, fileOption},
             .examples = {"connect4 games", "connect4 games Ann yesterday",
                          "connect4 games --player jose --date 2019-03-27 --json"},
             .run = games},
            {.name = "resume",
             .summary = "Go back to an interrupted game, or to the last finished one",
             .words = searchWords,
             .options = forPlay,
             .examples = {"connect4 resume", "connect4 resume Ann monday"},
             .run = resume},
            {.name = "stats",
             .summary = "Count wins, draws and losses in the saved games",
             .words = {"NAME", "", "Count only this player's games"},
             .options = {jsonOption, fileOption},
             .examples = {"connect4 stats", "connect4 stats Ann Lee --json"},
             .run = stats},
            {.name = "delete",
             .summary = "Remove one saved game",
             .words = {},
             .options = {gameOption, yesOption, fileOption},
             .examples = {"connect4 delete --game 2"},
             .run = deleteGame}};
}

}  // namespace connect4::app
