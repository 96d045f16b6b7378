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
        .words = {"INVITATION", "",
                  "ADDRESS[:PORT] CODE, or the link, as the host's screen has them"},
        .options = {ownNameOption, seedOption, thinkOption, labelsOption, spokenOption, saveOption,
                    fileOption, colorOption},
        .examples = {"connect4 join 192.0.2.7:14444 123-456-789 --name Bo",
                     "connect4 join 'http://192.0.2.7:14444/#123-456-789'",
                     "connect4 join 'https://YOUR.DOMAIN/#CODE'", "",
                     "# Between houses, see connect4 host --help"},
        .run = join,
    };
}

}  // namespace connect4::app
