#include <fmt/format.h>

#include "cli/all_commands.hpp"
#include "cli/position_list.hpp"
#include "cli/position_options.hpp"
#include "cli/shared_options.hpp"
#include "opponent/opponent.hpp"
#include "players/level.hpp"

namespace connect4::app {
namespace {

constexpr Option strengthOption{"--level", "LEVEL",
                                "From 1 (for a child) to 10 (perfect on 7x6); default 4",
                                Option::Group::Computer};

ExitStatus move(const Arguments& arguments) {
    const int level = arguments.read(strengthOption, parseLevel).value_or(defaultLevel);
    Opponent opponent(chosenSeed(arguments), chosenThinking(arguments));
    PositionList positions(PositionList::Takes::Unfinished);
    return positions.run(arguments, [&](const std::vector<Reading>& batch) {
        for (const Reading& reading : batch) {
            const Game& game = reading.game;
            positions.answer(
                fmt::format("{} {}", game.moveString(), opponent.chooseMove(game, level)));
            // A bot may play many games through one pipe, and they should not all be the same.
            if (!arguments.has(seedOption)) {
                opponent.startAnotherGame();
            }
        }
    });
}

}  // namespace

Command moveCommand() {
    return {
        .name = "move",
        .summary = "Print the computer's move in each position",
        .words = positionWords,
        .options = withPositionOptions(
            {strengthOption, seedOption, thinkOption, inputOption, columnOption}),
        .examples = {"connect4 move --level 10 4453", "echo 44 | connect4 move --level 3 --seed 7"},
        .run = move};
}

}  // namespace connect4::app
