#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/json.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "io/worker.hpp"
#include "line/puzzling.hpp"
#include "line/replaying.hpp"
#include "play/puzzle_series.hpp"
#include "players/name.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr Option winInOption{"--win-in", "N", "How many moves the win takes, from 1 to 7"};
constexpr Option dailyOption{"--daily", "", "Today's puzzle, the same for everyone"};
constexpr Option mineOption{"--mine", "NAME", "Wins that this player missed in the saved games"};

PuzzleSeries chosenSeries(const Arguments& arguments, std::optional<int> winIn) {
    if (const std::optional<std::string> name = arguments.read(mineOption, parseName)) {
        return PuzzleSeries::missedBy(*name, chosenArchive(arguments), winIn);
    }
    return arguments.has(dailyOption) ? PuzzleSeries::daily(localTime().date, winIn)
                                      : PuzzleSeries::fromSeed(chosenSeed(arguments), winIn);
}

ExitStatus puzzle(const Arguments& arguments) {
    const std::array sources{dailyOption, seedOption, mineOption};
    if (std::ranges::count_if(sources,
                              [&](const Option& option) { return arguments.has(option); }) > 1) {
        throw UsageError("give only one of --daily, --seed and --mine");
    }
    const std::optional<int> winIn = chosenNumber(arguments, winInOption, 1, longestPuzzle);
    Console console(chosenStyle(arguments));
    Coach coach;
    PuzzleSeries series = chosenSeries(arguments, winIn);
    const auto findNext = [&](const std::stop_token& stop) { return series.next(coach, stop); };
    std::optional<Puzzle> next = waitFor(findNext);
    if (!next) {
        throw std::runtime_error(
            fmt::format("the saved games have no missed win{} by {} that makes a puzzle",
                        winIn ? fmt::format(" in {}", *winIn) : "",
                        excerpt(*arguments.read(mineOption, parseName))));
    }
    if (arguments.has(jsonOption)) {
        print(toJson(*next) + '\n');
        return ExitStatus::Done;
    }
    for (; next; next = waitFor(findNext)) {
        if (const NumberedGame* const source = series.source()) {
            console.showParagraph(gameHeading(*source, console.style()));
        }
        if (!playPuzzle(console, coach, *next) || !onTerminal() || arguments.has(dailyOption) ||
            !console.askYesOrNo("Another? (yes or no) ").value_or(false)) {
            return ExitStatus::Done;
        }
    }
    console.say("That was the last one.");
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
