#include <fmt/format.h>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/json.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/progress_line.hpp"
#include "io/worker.hpp"
#include "players/level.hpp"
#include "players/name.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/match_words.hpp"

namespace connect4::app {
namespace {

constexpr Option gamesOption{"--games", "N", "How many games to play (default 100)"};
constexpr Option noGradingOption{"--no-grading", "", "Don't check the moves with the solver"};
constexpr Option saveAllOption{saveOption.name, "", "Add the games to the saved games"};

Contestant contestantFor(const std::string& word, const Arguments& arguments, std::uint64_t seed) {
    try {
        return Contestant::computer(parseLevel(word));
    } catch (const std::invalid_argument& error) {
        if (parseWholeNumber(word)) {
            throw UsageError(error.what());
        }
    }
    // Only its first move starts it, so this just finds what is wrong with the arguments.
    chosenBot(arguments, word, seed);
    return {printable(word), std::nullopt,
            [&arguments, word, seed] { return chosenBot(arguments, word, seed); }};
}

Players playersToSave(const MatchReport& report, const MatchGame& entry) {
    Players players;
    for (const Side side : {Side::First, Side::Second}) {
        const Contestant& contestant = report.players[entry.playerOf(side)].contestant;
        if (contestant.level) {
            players.seatComputer(side, *contestant.level);
        } else {
            players[side].name = parseName(fmt::format(
                "{}: {}", entry.playerOf(side) == 0 ? 'A' : 'B', excerpt(contestant.name, 34)));
        }
    }
    return players;
}

void saveGames(const MatchReport& report, const Archive& archive) {
    const LocalTime now = localTime();
    std::vector<SavedGame> records;
    for (const MatchGame& entry : report.games) {
        LiveGame live(entry.game, playersToSave(report, entry));
        if (entry.forfeit) {
            live.concede(entry.result);
        }
        live.noteHelp();  // The opening was given.
        SavedGame& record = records.emplace_back(live.record());
        record.date = now.date;
        record.time = now.time;
    }
    const int first = archive.append(records);
    printToError(fmt::format("Saved as games {} to {} in {}\n", first,
                             first + report.rules.games - 1, printable(archive.path().native())));
}

ExitStatus matchPlayers(const Arguments& arguments) {
    constexpr int mostGames = 100'000;
    if (arguments.words.empty() || arguments.words.size() > 2) {
        throw UsageError(
            "match takes one or two players. Put a command of several words in quotes");
    }
    const MatchRules rules{chosenNumber(arguments, gamesOption, 1, mostGames).value_or(100),
                           chosenSeed(arguments),
                           arguments.read(sizeOption, Size::parse).value_or(Size()),
                           chosenThinking(arguments), !arguments.has(noGradingOption)};
    Contestant one = contestantFor(arguments.words[0], arguments, rules.seed);
    std::optional<Contestant> other;
    if (arguments.words.size() == 2) {
        other = contestantFor(arguments.words[1], arguments, rules.seed + 1);
        if (other->name == one.name) {
            one.name += " (A)";
            other->name += " (B)";
        }
    }
    catchEndingSignals();
    const MatchReport report = waitFor([&](const std::stop_token& stop) {
        MatchProgress progress;
        const ProgressLine line([&] {
            return fmt::format("{} of {} games; the first player named has won {} and lost {}",
                               progress.games.load(), rules.games, progress.wins.load(),
                               progress.losses.load());
        });
        return runMatch(one, other, rules, progress, stop);
    });
    print(arguments.has(jsonOption) ? toJson(report) + '\n'
                                    : matchInWords(report, {arguments.program, {}}));
    if (arguments.has(saveAllOption)) {
        saveGames(report, chosenArchive(arguments));
    }
    return ExitStatus::Done;
}

}  // namespace

Command matchCommand() {
    return {
        .name = "match",
        .summary = "Play two bots against each other, or find the level of one",
        .words = {"PLAYERS", "", "One or two of: a level, a command, kaggle:FILE.py"},
        .options = {gamesOption, seedOption, moveTimeOption, sizeOption, thinkOption,
                    noGradingOption, jsonOption, saveAllOption, fileOption, colorOption},
        .examples = {"connect4 match 4 5", "connect4 match \"python3 examples/bot.py\"",
                     "connect4 match ./new ./old --games 1000 --seed 1"},
        .run = matchPlayers,
    };
}

}  // namespace connect4::app
