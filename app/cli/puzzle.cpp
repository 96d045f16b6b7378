#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/json.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/next_step.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "io/worker.hpp"
#include "line/exercising.hpp"
#include "players/name.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr Option winInOption{"--win-in", "N", "How many moves the win takes, from 1 to 7"};
constexpr Option dailyOption{"--daily", "", "Today's puzzle, the same for everyone"};
constexpr Option themeOption{"--theme", "THEME",
                             "Such as two-threats, defend, odd-even or following"};
constexpr Option mineOption{"--mine", "NAME",
                            "Wins and defences that this player missed in saved games"};
constexpr Option forOption{"--for", "NAME",
                           "Whose rating counts; by default, whoever trained last"};

PuzzleKind chosenKind(const Arguments& arguments) {
    const PuzzleKind kind{chosenNumber(arguments, winInOption, 1, longestPuzzle),
                          arguments.read(themeOption, parseTheme)};
    if (kind.length && kind.theme &&
        (kind.theme == Theme::Defend || !canBeSet(*kind.theme, *kind.length))) {
        throw UsageError(fmt::format("no puzzle of the theme {} is a win in {}",
                                     themeName(*kind.theme), *kind.length));
    }
    return kind;
}

std::unique_ptr<Series> chosenSeries(const Arguments& arguments, const PuzzleKind& kind) {
    const Pupil pupil{
        chosenProgressFile(arguments, arguments.has(forOption)), localTime().date,
        arguments.read(arguments.has(mineOption) ? mineOption : forOption, parseStoredName)};
    if (arguments.has(mineOption)) {
        return ownErrors(pupil, kind);
    }
    return arguments.has(dailyOption) ? dailyPuzzle(pupil, kind)
                                      : puzzleRound(pupil, chosenSeed(arguments), kind);
}

ExitStatus puzzle(const Arguments& arguments) {
    const std::array sources{dailyOption, seedOption, mineOption};
    if (std::ranges::count_if(sources,
                              [&](const Option& option) { return arguments.has(option); }) > 1) {
        throw UsageError("give only one of --daily, --seed and --mine");
    }
    if (arguments.has(mineOption) && arguments.has(forOption)) {
        throw UsageError("--mine already names the player; leave out --for");
    }
    Console console(chosenStyle(arguments));
    Engine engine;
    const std::unique_ptr<Series> series = chosenSeries(arguments, chosenKind(arguments));
    const std::optional<Exercise> first = currentExercise(*series, engine);
    const bool json = arguments.has(jsonOption);
    if (!first || (json && first->puzzle.solution == 0)) {
        throw std::runtime_error(fmt::format(
            "the saved games have no error by {} that makes such a puzzle{}",
            excerpt(*arguments.read(mineOption, parseStoredName)),
            first ? " with just one answer" : ". Those that were tried come back on a later day"));
    }
    if (json) {
        print(toJson(first->puzzle).dump() + '\n');
    } else if (playSeries(console, engine, *series) && !arguments.has(mineOption)) {
        console.showParagraph(nextStepWithCommand(arguments, chosenProgress(arguments)));
    }
    return ExitStatus::Done;
}

}  // namespace

Command puzzleCommand() {
    return {
        .name = "puzzle",
        .summary = "Find the forced win, or the only defence",
        .words = {},
        .options = {winInOption, themeOption, dailyOption, mineOption, forOption, seedOption,
                    jsonOption, spokenOption, colorOption, fileOption},
        .examples = {"connect4 puzzle --win-in 3", "connect4 puzzle --theme defend",
                     "connect4 puzzle --daily"},
        .run = puzzle,
    };
}

}  // namespace connect4::app
