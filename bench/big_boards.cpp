// How often level 10 throws away a win or a draw on 8x7, and how long it thinks.
//
//     big_boards [POSITIONS]

#include <fmt/format.h>

#include "opponent/opponent.hpp"
#include "players/level.hpp"
#include "support/simple_player.hpp"
#include "text/number.hpp"
#include "timings.hpp"

namespace {

using namespace connect4;

Game positionOf16To20Discs(Dice& dice, Opponent& player) {
    const Size size(8, 7);
    Game game(size);
    for (const int discs = 16 + dice.below(5); game.moveCount() < discs;) {
        game.play(dice.below(2) == 0 ? test::simpleMove(game, dice) : player.chooseMove(game, 4));
        game = game.isOver() ? Game(size) : game;
    }
    player.startAnotherGame();
    return game;
}

void measure(int positions) {
    Dice dice(1);
    Opponent player(1);
    Solver judge(Size(8, 7), {.memoryMegabytes = 512});
    Timings timings;
    int errors = 0;
    int unjudged = 0;
    for (int trial = 0; trial < positions; ++trial) {
        const Game game = positionOf16To20Discs(dice, player);
        int column = 0;
        timings.time([&] { column = Opponent(1).chooseMove(game, perfectLevel); });
        SearchLimits limits{.window = {-1, 1}, .nodes = 300'000'000};
        const ScoreRange after = -judge.solve(game.after(column), limits);
        if (after.lowest > 0) {
            continue;
        }
        limits.window.lowest = after.lowest == 0 ? 0 : -1;
        limits.window.highest = limits.window.lowest + 1;
        const ScoreRange before = judge.solve(game, limits);
        if (before.lowest > std::max(after.highest, -1)) {
            fmt::print("error: {} column {}\n", game.moveString(), column);
            ++errors;
        } else if (before.highest > limits.window.lowest) {
            ++unjudged;
        }
    }
    fmt::print("{} errors in {} positions, {} too hard to judge\na move: {}\n", errors, positions,
               unjudged, timings.summary());
}

}  // namespace

int main(int argc, char** argv) {
    try {
        measure(argc > 1 ? parseWholeNumber(argv[1]).value() : 300);
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
