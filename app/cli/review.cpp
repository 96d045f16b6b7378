#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/json.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "line/replaying.hpp"
#include "line/reviewing.hpp"

namespace connect4::app {
namespace {

ExitStatus review(const Arguments& arguments) {
    const std::optional<int> number = chosenGameNumber(arguments);
    if (number.has_value() != arguments.words.empty()) {
        throw UsageError("review needs either the moves or --game N");
    }
    if (number && arguments.has(sizeOption)) {
        throw UsageError("--size goes with typed moves; a saved game has its own");
    }
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    NumberedGame entry;
    if (number) {
        entry = game.referee().store().archive().at(*number);
    } else {
        entry.saved.game = Game::fromMoves(arguments.joinedWords(), chosenSize(arguments));
    }
    if (arguments.has(jsonOption)) {
        print(toJson(entry.saved.game, entry.saved.players,
                     prepareReview(game.coach(), entry.saved.game)) +
              '\n');
        return ExitStatus::Done;
    }
    if (number) {
        console.showParagraph(gameHeading(entry, console.style()));
    }
    if (const std::optional<Match> practice =
            showReview(console, game.coach(), entry.saved.game, entry.saved.players)) {
        game.run(play::Start{*practice});
    }
    return statusAfter(game.referee());
}

}  // namespace

Command reviewCommand() {
    return {
        .name = "review",
        .summary = "Show what decided a game, and each player's errors",
        .words = {"MOVES", "", "The columns played"},
        .options = {gameOption, jsonOption, sizeOption, seedOption, labelsOption, colorOption,
                    fileOption},
        .examples = {"connect4 review 4734536", "connect4 review --game 1"},
        .run = review,
    };
}

}  // namespace connect4::app
