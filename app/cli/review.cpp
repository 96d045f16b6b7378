#include <algorithm>
#include <array>

#include "api/json.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/position_list.hpp"
#include "cli/position_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "line/replaying.hpp"
#include "line/reviewing.hpp"

namespace connect4::app {
namespace {

constexpr Option fullOption{"--full", "", "Show every mistake of both players, with its proof"};

ReviewLength chosenLength(const Arguments& arguments) {
    return arguments.has(fullOption) ? ReviewLength::Full : ReviewLength::Short;
}

NumberedGame latestGame(const Archive& archive) {
    std::optional<NumberedGame> latest;
    archive.forEach([&](const NumberedGame& entry) { latest = entry; });
    if (!latest) {
        throw std::runtime_error(
            "there is no saved game to review. Give the moves of one, or find a game that you did "
            "not save with 'connect4 resume', and type review there");
    }
    return *latest;
}

/// A board has no order of moves, so all its discs count as set up, and none is blamed.
SavedGame recordOf(const Reading& reading) {
    SavedGame saved;
    saved.game = reading.game;
    saved.opening = reading.isBoard ? reading.game.moveCount() : 0;
    return saved;
}

ExitStatus reviewEach(const Arguments& arguments, Console& console, Engine& engine) {
    PositionList positions(PositionList::Takes::AnyGame);
    return positions.run(arguments, [&](const std::vector<Reading>& batch) {
        for (const Reading& reading : batch) {
            const SavedGame saved = recordOf(reading);
            if (arguments.has(jsonOption)) {
                Review review = reviewGame(engine, saved);
                addProofs(review, engine);
                positions.answer(toJson(storyOf(saved, review)).dump());
            } else {
                positions.hideProgress();
                console.showParagraph(console.style().bold("Game " + saved.game.moveString()) +
                                      '\n');
                showReview(console, engine, saved, chosenLength(arguments));
            }
        }
    });
}

ExitStatus review(const Arguments& arguments) {
    const std::optional<int> number = chosenGameNumber(arguments);
    const std::array sources{number.has_value(), !arguments.words.empty(),
                             arguments.has(inputOption)};
    const auto given = std::ranges::count(sources, true);
    if (given > 1 || (given == 0 && !onTerminal())) {
        throw UsageError(
            "review needs either the moves or --game N, --input FILE, or - for standard input");
    }
    const bool isSaved = number || given == 0;
    if (isSaved && arguments.has(sizeOption)) {
        throw UsageError("--size goes with typed moves; a saved game has its own");
    }
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    if (arguments.has(inputOption)) {
        return reviewEach(arguments, console, game.engine());
    }
    NumberedGame entry;
    if (const Archive& archive = game.referee().store().archive(); isSaved) {
        entry = number ? archive.at(*number) : latestGame(archive);
    } else {
        entry.saved = recordOf(chosenPosition(arguments, "--input FILE"));
    }
    if (arguments.has(jsonOption)) {
        print(toJson(prepareReview(game.engine(), entry.saved, ReviewLength::Full)).dump() + '\n');
        return ExitStatus::Done;
    }
    if (isSaved) {
        console.showParagraph(gameHeading(entry, console.style()));
    }
    if (const std::optional<LiveGame> practice =
            showReview(console, game.engine(), entry.saved, chosenLength(arguments))) {
        game.run(play::Start{*practice});
    }
    return statusAfter(game.referee());
}

}  // namespace

Command reviewCommand() {
    return {.name = "review",
            .summary = "Show how a game was lost, and what to do next time",
            .words = {"MOVES", "",
                      "The columns that were played, or - to read them from standard input "
                      "(default: the latest saved game)"},
            .options = withPositionOptions({fullOption, gameOption, jsonOption, inputOption,
                                            columnOption, seedOption, thinkOption, labelsOption,
                                            spokenOption, colorOption, fileOption}),
            .examples = {"connect4 review 4734536", "connect4 review --game 1",
                         "connect4 review --json --input games.txt"},
            .run = review};
}

}  // namespace connect4::app
