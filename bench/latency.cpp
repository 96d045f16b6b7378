// How long people wait: for all seven columns, a puzzle, and a move on each size. All have the
// default settings. Each position and puzzle gets a new solver, whose set-up is included.

#include <fmt/format.h>

#include "opponent/opponent.hpp"
#include "review/puzzle.hpp"
#include "support/simple_player.hpp"
#include "timings.hpp"

namespace {

using namespace connect4;

void timeColumns(int fewestDiscs, int mostDiscs) {
    Dice dice(1);
    Timings timings;
    for (int trial = 0; trial < 1000; ++trial) {
        Game game;
        for (const int discs = fewestDiscs + dice.below(mostDiscs - fewestDiscs + 1);
             game.moveCount() < discs;) {
            game.play(test::simpleMove(game, dice));
            game = game.isOver() ? Game() : game;
        }
        timings.time([&] { Solver().solveColumns(game); });
    }
    fmt::print("all columns, {} to {} discs: {}\n", fewestDiscs, mostDiscs, timings.summary());
}

void timePuzzles() {
    Timings timings;
    for (int trial = 0; trial < 30 * longestPuzzle; ++trial) {
        timings.time([&] {
            generatePuzzle(static_cast<std::uint64_t>(trial),
                           {.length = 1 + trial % longestPuzzle});
        });
    }
    fmt::print("a puzzle: {}\n", timings.summary());
}

/// Levels 9 and 10 think longest, and the opening is where they do.
void timeOtherSizes() {
    Timings timings;
    for (int sides = 0; sides < 36; ++sides) {
        Opponent player(1);
        for (Game game(Size(4 + sides / 6, 4 + sides % 6)); game.moveCount() < 2;) {
            timings.time([&] { game.play(player.chooseMove(game, 10 - game.moveCount())); });
        }
    }
    fmt::print("an opening move at levels 9 and 10, all sizes: {}\n", timings.summary());
}

}  // namespace

int main() {
    try {
        timeColumns(0, 7);
        timeColumns(8, 14);
        timePuzzles();
        timeOtherSizes();
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
