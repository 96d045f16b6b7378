#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <functional>
#include <map>
#include <set>
#include <stdexcept>

#include "bots/bot_name.hpp"
#include "bots/process.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/match_json.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "io/progress_line.hpp"
#include "io/worker.hpp"
#include "match/saver.hpp"
#include "players/level.hpp"
#include "players/name.hpp"
#include "text/number.hpp"
#include "text/pieces.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"

namespace connect4::app {
namespace {

constexpr Option namesOption{"--names", "NAMES", "The players' names, in order, such as Ann,Bo"};
constexpr Option gamesOption{"--games", "N", "How many games each pair plays (default 100)"};
constexpr Option openingsOption{"--openings", "KIND",
                                "balanced (the default), or none for the empty board"};
constexpr Option noGradingOption{"--no-grading", "", "Don't check the moves with the solver"};
constexpr Option saveAllOption{saveOption.name, "",
                               "Add the games to the saved games as they are played"};

Contestant contestantFor(const std::string& word, const Arguments& arguments, std::uint64_t seed) {
    try {
        return Contestant::computer(parseLevel(word));
    } catch (const std::invalid_argument& error) {
        if (parseWholeNumber(word)) {
            throw UsageError(error.what());
        }
    }
    const BotStarter starter = chosenBot(arguments, word, seed);
    return {defaultBotName(word, arguments.words), std::nullopt, starter, printable(word)};
}

std::vector<std::string> parseNameList(std::string_view typed, std::size_t players) {
    std::vector<std::string> names;
    std::set<std::string> people;
    for (const std::string_view name : piecesOf(typed, ",")) {
        names.push_back(parseName(name));
        if (!people.insert(personKey(names.back())).second) {
            throw std::invalid_argument(fmt::format("two players would be {}", names.back()));
        }
    }
    if (names.size() != players) {
        throw std::invalid_argument(fmt::format(
            "give one name for each player, with commas between them: {} in all, not {}", players,
            names.size()));
    }
    return names;
}

std::vector<Contestant> chosenContestants(const Arguments& arguments, std::uint64_t seed) {
    const auto names = arguments.read(namesOption, [&](std::string_view typed) {
        return parseNameList(typed, arguments.words.size());
    });
    std::vector<Contestant> all;
    std::map<std::string, int> entries;
    for (const std::string& word : arguments.words) {
        Contestant contestant = contestantFor(word, arguments, seed + all.size());
        if (names) {
            contestant.name = (*names)[all.size()];
            contestant.isNamed = true;
        } else if (const int entry = ++entries[personKey(contestant.name)]; entry > 1) {
            contestant.name += fmt::format(" #{}", entry);
        }
        all.push_back(contestant);
    }
    return all;
}

bool parseOpenings(std::string_view typed) {
    if (keywordOf(typed) != "none" && keywordOf(typed) != "balanced") {
        throw std::invalid_argument("give balanced or none");
    }
    return keywordOf(typed) == "balanced";
}

MatchRules chosenRules(const Arguments& arguments) {
    constexpr int mostGames = 100'000;
    MatchRules rules{chosenNumber(arguments, gamesOption, 1, mostGames).value_or(100),
                     chosenSeed(arguments),
                     arguments.read(sizeOption, Size::parse).value_or(Size()),
                     chosenThinking(arguments),
                     !arguments.has(noGradingOption),
                     arguments.read(openingsOption, parseOpenings).value_or(true)};
    if (gamesInAll(arguments.words.size(), rules) > mostGames) {
        throw UsageError("a match can have 100,000 games in all; give fewer --games");
    }
    // Idle bots take memory, so the usual bound is raised only to keep every core busy.
    rules.mostLiveBots =
        std::clamp(Process::mostAtOnce(), 2, std::max(rules.mostLiveBots, 2 * rules.cores));
    return rules;
}

/// After an ending signal, the report has the pairs of games that were complete.
MatchReport playMatch(const std::vector<Contestant>& contestants, const MatchRules& rules,
                      std::optional<MatchSaver>& saver) {
    catchEndingSignals();
    MatchProgress progress;
    ProgressLine line([&] {
        return fmt::format("{} of {} games; the first player named has won {} and lost {}",
                           progress.games.load(), progress.planned.load(), progress.wins.load(),
                           progress.losses.load());
    });
    progress.onDisqualified = [&](const Standing& player) {
        line.interrupt([&] {
            warn(fmt::format("{} never made a move, and is disqualified. {}",
                             player.contestant.name,
                             forfeitInWords("It", *player.disqualification)));
        });
    };
    if (saver) {
        progress.onPair = std::bind_front(&MatchSaver::add, &*saver);
    }
    std::optional<MatchReport> report;
    try {
        waitFor([&](const std::stop_token& stop) {
            report = runMatch(contestants, rules, progress, stop);
            return true;
        });
    } catch (const Interrupted&) {
        if (!report) {
            throw;
        }
    }
    return std::move(*report);
}

ExitStatus matchPlayers(const Arguments& arguments) {
    constexpr std::size_t mostPlayers = 40;
    if (arguments.words.empty() || arguments.words.size() > mostPlayers) {
        throw UsageError("match takes 1 to 40 players. Put a command of several words in quotes");
    }
    const MatchRules rules = chosenRules(arguments);
    const std::vector<Contestant> contestants = chosenContestants(arguments, rules.seed);
    std::optional<MatchSaver> saver;
    if (arguments.has(saveAllOption)) {
        // A file that can't be used fails before any game, and its damage is reported this once.
        chosenArchive(arguments).append({});
        saver.emplace([&] { return chosenArchive(arguments, {}); }, localTime);
    }
    const MatchReport report = playMatch(contestants, rules, saver);
    // The terminal may be gone, or the disk full: neither failure must cost the other's work.
    std::exception_ptr notShown;
    try {
        print(arguments.has(jsonOption) ? toJson(report).dump() + '\n'
                                        : matchInWords(report, {arguments.program, {}}));
    } catch (const OutputError&) {
        notShown = std::current_exception();
    }
    if (!report.failure.empty()) {
        warn("the match was stopped, through no fault of a player: " + report.failure);
    }
    if (saver && !report.games.empty()) {
        const MatchSaver::Totals saved = saver->finish();
        printToError(fmt::format("Saved {} game{} in {}, starting at game {}\n", saved.games,
                                 saved.games == 1 ? "" : "s",
                                 printable(chosenArchive(arguments).path().native()), saved.first));
    }
    if (notShown) {
        std::rethrow_exception(notShown);
    }
    const bool isWhole = std::ranges::none_of(
        report.players, [](const Standing& player) { return player.disqualification.has_value(); });
    return isWhole && report.failure.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

}  // namespace

Command matchCommand() {
    return {
        .name = "match",
        .summary = "Play bots against each other, or find the level of one",
        .words = {"PLAYERS", "", "One or more of: a level, a command, kaggle:FILE.py"},
        .options = {namesOption, gamesOption, openingsOption, seedOption, moveTimeOption,
                    sizeOption, thinkOption, noGradingOption, jsonOption, saveAllOption, fileOption,
                    colorOption},
        .examples = {"connect4 match 4 5", "connect4 match \"python3 examples/bot.py\"",
                     "connect4 match ./new ./old --games 1000 --seed 1",
                     "connect4 match ann/bot bo/bot kaggle:cy.py --names Ann,Bo,Cy --save"},
        .run = matchPlayers,
    };
}

}  // namespace connect4::app
