#include <fmt/format.h>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/position_list.hpp"
#include "cli/position_options.hpp"
#include "cli/shared_options.hpp"
#include "opponent/opponent.hpp"
#include "players/level.hpp"

namespace connect4::app {
namespace {

ExitStatus move(const Arguments& arguments) {
    const int level = arguments.read(levelOption, parseLevel).value_or(defaultLevel);
    Opponent opponent(chosenSeed(arguments), chosenThinking(arguments));
    PositionList positions(arguments, PositionList::Takes::Unfinished);
    for (std::vector<Reading> batch; !(batch = positions.next()).empty();) {
        for (const Reading& reading : batch) {
            const Game& game = reading.game;
            positions.answer(
                fmt::format("{} {}\n", game.moveString(), opponent.chooseMove(game, level)));
            // A bot may play many games through one pipe, and they should not all be the same.
            if (!arguments.has(seedOption)) {
                opponent.startAnotherGame();
            }
        }
    }
    return positions.status();
}

}  // namespace

Command moveCommand() {
    return {
        .name = "move",
        .summary = "Print the computer's move in each position, for programs",
        .words = positionWords,
        .options = {levelOption, seedOption, thinkOption, inputOption, columnOption, fromZeroOption,
                    fromOneOption, starterOption, layoutOption, sizeOption, colorOption,
                    fileOption},
        .examples = {"connect4 move --level 10 4453", "echo 44 | connect4 move --level 3 --seed 7"},
        .run = move,
    };
}

}  // namespace connect4::app
