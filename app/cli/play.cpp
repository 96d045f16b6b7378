#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/game_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"

namespace connect4::app {
namespace {

ExitStatus playGame(const Arguments& arguments) {
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    game.run(play::Start{chosenLiveGame(arguments)});
    return statusAfter(game.referee());
}

}  // namespace

Command playCommand() {
    std::vector<Option> options = gameOptions();
    options.insert(options.end(), {seedOption, thinkOption, labelsOption, spokenOption, warnOption,
                                   saveOption, fileOption, colorOption});
    return {
        .name = "play",
        .summary = "Play a friend or the computer by typing columns (the default)",
        .words = {},
        .options = options,
        .examples = {"connect4", "connect4 --first Ann --second José --labels",
                     "connect4 --level 3 --computer first",
                     "connect4 --size 8x7 --symbols XO --moves 4453", "connect4 load --help"},
        .run = playGame,
    };
}

}  // namespace connect4::app
