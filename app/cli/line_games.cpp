// The commands that start a line game: at this keyboard, as a host, or as a guest.

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/game_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"

namespace connect4::app {
namespace {

ExitStatus runLineGame(const Arguments& arguments, const play::Command& opening) {
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    game.run(opening);
    return statusAfter(game.referee());
}

ExitStatus playGame(const Arguments& arguments) {
    return runLineGame(arguments, play::Start{chosenLiveGame(arguments)});
}

ExitStatus host(const Arguments& arguments) {
    return runLineGame(arguments, play::Host{chosenHostedGame(arguments)});
}

ExitStatus join(const Arguments& arguments) {
    const Invitation invitation =
        checkingUsage([&] { return Invitation::parse(arguments.joinedWords()); });
    return runLineGame(arguments, play::Join{invitation, chosenOwnName(arguments)});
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
             "# The traffic is not encrypted. Over the internet, put a proxy with HTTPS in front,",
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

Command joinCommand() {
    return {
        .name = "join",
        .summary = "Accept a friend's invitation",
        .words = {"INVITATION", "",
                  "The link, or the address and the code, that the host was shown"},
        .options = {ownNameOption, seedOption, thinkOption, labelsOption, spokenOption, saveOption,
                    fileOption, colorOption},
        .examples = {"connect4 join 192.0.2.7:14444 123-456-789 --name Bo",
                     "connect4 join 'http://192.0.2.7:14444/#123-456-789'",
                     "connect4 join 'https://YOUR.DOMAIN/#CODE'", "",
                     "# Over the internet, see connect4 host --help"},
        .run = join,
    };
}

}  // namespace connect4::app
