#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "archive/lookup.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/json.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "line/loading.hpp"
#include "line/puzzling.hpp"
#include "players/name.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr Option winInOption{"--win-in", "N", "How many moves the win takes, from 1 to 7"};
constexpr Option dailyOption{"--daily", "", "Today's puzzle, the same for everyone"};
constexpr Option mineOption{"--mine", "NAME", "Wins that this player missed in the saved games"};

/// Prints or plays one puzzle. Returns whether the player wants another.
bool present(const Arguments& arguments, Sitting& sitting, const Puzzle& puzzle) {
    if (arguments.has(jsonOption)) {
        print(toJson(puzzle) + '\n');
        return false;
    }
    return playPuzzle(sitting, puzzle) && onTerminal() && !arguments.has(dailyOption) &&
           sitting.console.askYesOrNo("Another? (yes or no) ").value_or(false);
}

std::vector<NumberedGame> gamesNewestFirst(const Archive& archive, const std::string& name) {
    std::vector<NumberedGame> games;
    forEachGameOf(archive, {name, {}}, [&](const NumberedGame& entry) { games.push_back(entry); });
    std::ranges::sort(games, std::greater(), [](const NumberedGame& entry) {
        return std::pair(entry.saved.date, entry.number);
    });
    return games;
}

void presentMissedWins(const Arguments& arguments, Sitting& sitting, const std::string& name,
                       std::optional<int> winIn) {
    NameMatcher wanted(name);
    bool found = false;
    for (const NumberedGame& entry : gamesNewestFirst(sitting.keeper.archive(), name)) {
        const Players& players = entry.saved.players;
        const bool wasFirst =
            wanted(players.first.nameOrSymbol()) >= wanted(players.second.nameOrSymbol());
        for (const Puzzle& puzzle :
             missedWins(sitting.coach, entry.saved.game, wasFirst ? Side::First : Side::Second)) {
            if (winIn && puzzle.winIn != winIn) {
                continue;
            }
            found = true;
            if (!arguments.has(jsonOption)) {
                introduceGame(sitting, entry);
            }
            if (!present(arguments, sitting, puzzle)) {
                return;
            }
        }
    }
    if (!found) {
        throw std::runtime_error(
            fmt::format("the saved games have no missed win{} by {} that makes a puzzle",
                        winIn ? fmt::format(" in {}", *winIn) : "", excerpt(name)));
    }
    sitting.console.say("That was the last one.");
}

ExitStatus puzzle(const Arguments& arguments) {
    const std::array sources{dailyOption, seedOption, mineOption};
    if (std::ranges::count_if(sources,
                              [&](const Option& option) { return arguments.has(option); }) > 1) {
        throw UsageError("give only one of --daily, --seed and --mine");
    }
    const std::optional<int> winIn = chosenNumber(arguments, winInOption, 1, longestPuzzle);
    Sitting sitting = chosenSitting(arguments);
    if (const std::optional<std::string> name = arguments.read(mineOption, parseName)) {
        presentMissedWins(arguments, sitting, *name, winIn);
        return ExitStatus::Done;
    }
    std::uint64_t seed = chosenSeed(arguments);
    if (arguments.has(dailyOption)) {
        seed = static_cast<std::uint64_t>(
            std::chrono::sys_days(sitting.keeper.today()).time_since_epoch().count());
    }
    while (present(arguments, sitting, generatePuzzle(seed, winIn))) {
        ++seed;
    }
    return ExitStatus::Done;
}

}  // namespace

Command puzzleCommand() {
    return {
        .name = "puzzle",
        .summary = "Find the forced win",
        .words = {},
        .options = {winInOption, dailyOption, mineOption, seedOption, jsonOption, colorOption,
                    fileOption},
        .examples = {"connect4 puzzle --win-in 3", "connect4 puzzle --daily"},
        .run = puzzle,
    };
}

}  // namespace connect4::app
