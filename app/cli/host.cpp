#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/game_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"

namespace connect4::app {
namespace {

ExitStatus host(const Arguments& arguments) {
    const LiveGame live = chosenHostedGame(arguments);
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    game.run(play::Host{live});
    return statusAfter(game.referee());
}

}  // namespace

Command hostCommand() {
    std::vector<Option> options = hostedGameOptions();
    options.insert(options.end(),
                   {portOption, listenOption, codeOption, seedOption, thinkOption, labelsOption,
                    spokenOption, saveOption, fileOption, colorOption});
    return {
        .name = "host",
        .summary = "Invite a friend on another machine to a game",
        .words = {},
        .options = options,
        .examples = {"connect4 host --name Ann", "connect4 host --guest-starts --size 8x7 --save"},
        .run = host,
    };
}

}  // namespace connect4::app
