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
        .examples =
            {"connect4 host --name Ann", "connect4 host --guest-starts --size 8x7 --save", "",
             "# The traffic is not encrypted. Between houses, put a proxy with HTTPS in front,",
             "# and send your friend https://YOUR.DOMAIN/#CODE to open or to join",
             "caddy reverse-proxy --from YOUR.DOMAIN --to 127.0.0.1:14444 &",
             "connect4 host --listen 127.0.0.1 --port 14444", "",
             "# Or tunnel through a SERVER that you both reach. The host, then the guest:",
             "ssh -fN -o ExitOnForwardFailure=yes -R 14445:127.0.0.1:14444 SERVER &&",
             "  connect4 host --listen 127.0.0.1 --port 14444",
             "ssh -fN -o ExitOnForwardFailure=yes -L 14446:127.0.0.1:14445 SERVER &&",
             "  connect4 join 127.0.0.1:14446 CODE"},
        .run = host,
    };
}

}  // namespace connect4::app
