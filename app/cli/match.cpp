#include <fmt/format.h>

#include <exception>
#include <map>
#include <stdexcept>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/json.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "io/progress_line.hpp"
#include "io/worker.hpp"
#include "players/level.hpp"
#include "players/name.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"

namespace connect4::app {
namespace {

constexpr Option gamesOption{"--games", "N", "How many games each pair plays (default 100)"};
constexpr Option openingsOption{"--openings", "KIND",
                                "balanced (the default), or none for the empty board"};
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
    return {printable(word), std::nullopt, chosenBot(arguments, word, seed)};
}

/// A to Z, and then numbers.
std::string labelOf(std::size_t place) {
    return place < 26 ? std::string(1, static_cast<char>('A' + place)) : std::to_string(place + 1);
}

std::vector<Contestant> chosenContestants(const Arguments& arguments, std::uint64_t seed) {
    std::vector<Contestant> all;
    std::map<std::string, int> counts;
    for (const std::string& word : arguments.words) {
        all.push_back(contestantFor(word, arguments, seed + all.size()));
        ++counts[all.back().name];
    }
    for (std::size_t place = 0; place < all.size(); ++place) {
        all[place].name += counts[all[place].name] > 1 ? fmt::format(" ({})", labelOf(place)) : "";
    }
    return all;
}

bool parseOpenings(std::string_view typed) {
    if (keywordOf(typed) != "none" && keywordOf(typed) != "balanced") {
        throw std::invalid_argument("give balanced or none");
    }
    return keywordOf(typed) == "balanced";
}

Players playersToSave(const MatchReport& report, const MatchGame& entry) {
    Players players;
    for (const Side side : {Side::First, Side::Second}) {
        const Contestant& contestant = report.players[entry.playerOf(side)].contestant;
        if (contestant.level) {
            players.seatComputer(side, *contestant.level);
        } else {
            players[side].name = parseName(
                fmt::format("{}: {}", labelOf(entry.playerOf(side)), excerpt(contestant.name, 34)));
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
            live.concede(entry.result, entry.forfeit->reason);
        }
        if (entry.given > 0) {
            live.noteHelp();
        }
        SavedGame& record = records.emplace_back(live.record());
        record.opening = entry.given;
        record.date = now.date;
        record.time = now.time;
    }
    const int first = archive.append(records);
    printToError(fmt::format("Saved as games {} to {} in {}\n", first,
                             first + std::ssize(records) - 1, printable(archive.path().native())));
}

/// After an ending signal, it has the games that were finished.
MatchReport playMatch(const std::vector<Contestant>& contestants, const MatchRules& rules) {
    catchEndingSignals();
    std::optional<MatchReport> report;
    try {
        waitFor([&](const std::stop_token& stop) {
            MatchProgress progress;
            const ProgressLine line([&] {
                return fmt::format("{} of {} games; the first player named has won {} and lost {}",
                                   progress.games.load(), gamesInAll(contestants.size(), rules),
                                   progress.wins.load(), progress.losses.load());
            });
            report = runMatch(contestants, rules, progress, stop);
            return true;
        });
    } catch (const Interrupted&) {
        if (!report) {
            throw;
        }
    } catch (const BotNeverMoved& bot) {
        throw std::runtime_error(fmt::format("'{}' never made a move, so there is no result. {}",
                                             bot.what(), forfeitInWords("It", bot.forfeit)));
    }
    return std::move(*report);
}

ExitStatus matchPlayers(const Arguments& arguments) {
    constexpr int mostGames = 100'000;
    constexpr std::size_t mostPlayers = 40;
    if (arguments.words.empty() || arguments.words.size() > mostPlayers) {
        throw UsageError("match takes 1 to 40 players. Put a command of several words in quotes");
    }
    const MatchRules rules{chosenNumber(arguments, gamesOption, 1, mostGames).value_or(100),
                           chosenSeed(arguments),
                           arguments.read(sizeOption, Size::parse).value_or(Size()),
                           chosenThinking(arguments),
                           !arguments.has(noGradingOption),
                           arguments.read(openingsOption, parseOpenings).value_or(true)};
    if (gamesInAll(arguments.words.size(), rules) > mostGames) {
        throw UsageError("a match can have 100,000 games in all; give fewer --games");
    }
    const std::vector<Contestant> contestants = chosenContestants(arguments, rules.seed);
    const bool saves = arguments.has(saveAllOption);
    if (saves) {
        chosenArchive(arguments).append({});  // What would fail at the end fails now.
    }
    const MatchReport report = playMatch(contestants, rules);
    // The terminal may be gone, or the disk full: neither failure must cost the other's work.
    std::exception_ptr notShown;
    try {
        print(arguments.has(jsonOption) ? toJson(report) + '\n'
                                        : matchInWords(report, {arguments.program, {}}));
    } catch (const OutputError&) {
        notShown = std::current_exception();
    }
    if (saves && !report.games.empty()) {
        saveGames(report, chosenArchive(arguments));
    }
    if (notShown) {
        std::rethrow_exception(notShown);
    }
    return ExitStatus::Done;
}

}  // namespace

Command matchCommand() {
    return {
        .name = "match",
        .summary = "Play bots against each other, or find the level of one",
        .words = {"PLAYERS", "", "One or more of: a level, a command, kaggle:FILE.py"},
        .options = {gamesOption, openingsOption, seedOption, moveTimeOption, sizeOption,
                    thinkOption, noGradingOption, jsonOption, saveAllOption, fileOption,
                    colorOption},
        .examples = {"connect4 match 4 5", "connect4 match \"python3 examples/bot.py\"",
                     "connect4 match ./new ./old --games 1000 --seed 1"},
        .run = matchPlayers,
    };
}

}  // namespace connect4::app
