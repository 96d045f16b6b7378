#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/game_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"

namespace connect4::app {
namespace {

Invitation chosenInvitation(const Arguments& arguments) {
    try {
        return Invitation::parse(arguments.joinedWords());
    } catch (const std::invalid_argument& error) {
        throw UsageError(error.what());
    }
}

ExitStatus join(const Arguments& arguments) {
    const Invitation invitation = chosenInvitation(arguments);
    const std::string name = chosenOwnName(arguments);
    Console console(chosenStyle(arguments));
    LineGame game = chosenLineGame(arguments, console);
    game.run(play::Join{invitation, name});
    return statusAfter(game.referee());
}

}  // namespace

Command joinCommand() {
    return {
        .name = "join",
        .summary = "Take up a friend's invitation",
        .words = {"INVITATION", "", "ADDRESS[:PORT] CODE, as the host's screen has them"},
        .options = {ownNameOption, seedOption, thinkOption, labelsOption, spokenOption, saveOption,
                    fileOption, colorOption},
        .examples = {"connect4 join 192.0.2.7:14444 123-456-789 --name Bo", "",
                     "# The traffic is not encrypted. Between houses, tunnel it through any SERVER",
                     "# that you can both reach with ssh. The host, and then the guest:",
                     "ssh -fN -R 14445:localhost:14444 SERVER; connect4 host --listen 127.0.0.1",
                     "ssh -fN -L 14446:localhost:14445 SERVER; connect4 join localhost:14446 CODE"},
        .run = join,
    };
}

}  // namespace connect4::app
