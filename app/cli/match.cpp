#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <functional>

#include "bots/contestants.hpp"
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
#include "text/unicode.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/plural.hpp"

namespace connect4::app {
namespace {

constexpr Option namesOption{"--names", "NAMES", "The players' names, in order, such as Ann,Bo"};
constexpr Option gamesOption{"--games", "N", "Games for each pair of players (default 100)"};
constexpr Option openingsOption{
    "--openings", "KIND",
    "balanced (default) starts each game from an even position, and none from the empty board"};
constexpr Option noGradingOption{"--no-grading", "",
                                 "Save time: don't check each move with the solver"};
constexpr Option saveAllOption{"--save", "", "Save the games as they are played",
                               Option::Group::Saving};

std::vector<Contestant> chosenContestants(const Arguments& arguments, std::uint64_t seed) {
    const auto moveTime = chosenTime(arguments, moveTimeOption);
    const auto all = checkingUsage([&] { return contestantsFor(arguments.words, moveTime, seed); });
    return arguments.read(namesOption, std::bind_front(withNames, all)).value_or(all);
}

MatchRules chosenRules(const Arguments& arguments) {
    constexpr int mostGames = 100'000;
    MatchRules rules{chosenNumber(arguments, gamesOption, 1, mostGames).value_or(100),
                     chosenSeed(arguments),
                     arguments.read(sizeOption, Size::parse).value_or(Size()),
                     chosenThinking(arguments),
                     !arguments.has(noGradingOption),
                     chosenKeyword(arguments, openingsOption, {"balanced", "none"}) != "none"};
    if (rules.gamesInAll(arguments.words.size()) > mostGames) {
        throw UsageError("a match can have 100,000 games in all; give fewer --games");
    }
    // Idle bots take memory, so more than the usual number run only to keep every core busy.
    rules.mostLiveBots =
        std::clamp(Process::mostAtOnce(), 2, std::max(rules.mostLiveBots, 2 * rules.cores));
    return rules;
}

/// Shows the progress meanwhile. After Ctrl-C or the like, the report has the complete pairs.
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

/// Tries both, because a closed terminal must not cost the saved games, nor a full disk the report.
void showAndSave(const Arguments& arguments, const MatchReport& report,
                 std::optional<MatchSaver>& saver) {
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
        printToError(fmt::format("Saved {} in {}, starting at game {}\n",
                                 countOf(saved.games, "game"),
                                 printable(chosenArchive(arguments).path().native()), saved.first));
    }
    if (notShown) {
        std::rethrow_exception(notShown);
    }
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
        // A file that can't be used must fail before any game. Only this call reports its damage.
        chosenArchive(arguments).append({});
        saver.emplace([&] { return chosenArchive(arguments, {}); }, localTime);
    }
    const MatchReport report = playMatch(contestants, rules, saver);
    showAndSave(arguments, report, saver);
    const bool allPlayed = std::ranges::none_of(
        report.players, [](const Standing& player) { return player.disqualification.has_value(); });
    return allPlayed && report.failure.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

}  // namespace

Command matchCommand() {
    return {.name = "match",
            .summary = "Play bots against each other, or measure one bot's level",
            .words = {"PLAYERS", "",
                      "Each is a level from 1 to 10, the command that runs a bot, or "
                      "kaggle:FILE.py for a Kaggle agent"},
            .options = {namesOption, gamesOption, openingsOption, seedOption, moveTimeOption,
                        sizeOption, thinkOption, noGradingOption, jsonOption, saveAllOption,
                        fileOption},
            .examples = {"connect4 match 4 5", "connect4 match \"python3 examples/bot.py\"",
                         "connect4 match ./new ./old --games 1000 --seed 1",
                         "connect4 match ann/bot bo/bot kaggle:cy.py --names Ann,Bo,Cy --save"},
            .run = matchPlayers};
}

}  // namespace connect4::app
