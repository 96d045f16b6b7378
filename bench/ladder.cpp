// Each level's score against the one below, with alternating starts, and how long it thinks.
// Level 0 only takes wins, blocks immediate threats and otherwise moves at random.
//
//     ladder [GAMES [LOWEST HIGHEST [SIZE]]]

#include <fmt/format.h>

#include "opponent/opponent.hpp"
#include "players/level.hpp"
#include "support/simple_player.hpp"
#include "timings.hpp"

namespace {

using namespace connect4;

void playPairing(int level, int games, Size size) {
    Opponent upper(2 * static_cast<std::uint64_t>(level));
    Opponent lower(2 * static_cast<std::uint64_t>(level) + 1);
    Dice dice(1);
    Timings timings;
    int wins = 0;
    int draws = 0;
    for (int played = 0; played < games; ++played) {
        const Side upperSide = played % 2 == 0 ? Side::First : Side::Second;
        upper.startAnotherGame();
        lower.startAnotherGame();
        Game game(size);
        while (!game.isOver()) {
            if (game.turn() == upperSide) {
                timings.time([&] { game.play(upper.chooseMove(game, level)); });
            } else {
                game.play(level == 1 ? test::simpleMove(game, dice)
                                     : lower.chooseMove(game, level - 1));
            }
        }
        wins += game.winner() == upperSide ? 1 : 0;
        draws += game.winner() ? 0 : 1;
    }
    fmt::print("level {:2} {:8} against {}: {:3} won {:3} drawn {:3} lost = {:4.1f}%; a move: {}\n",
               level, levelName(level), level - 1, wins, draws, games - wins - draws,
               (100.0 * wins + 50.0 * draws) / games, timings.summary());
    std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const int games = argc > 1 ? std::stoi(argv[1]) : 400;
        const int highest = argc > 3 ? parseLevel(argv[3]) : perfectLevel;
        for (int level = argc > 2 ? parseLevel(argv[2]) : 1; level <= highest; ++level) {
            playPairing(level, games, argc > 4 ? Size::parse(argv[4]) : Size());
        }
    } catch (const std::exception&) {
        std::fputs("usage: ladder [GAMES [LOWEST HIGHEST [SIZE]]]\n", stderr);
        return 2;
    }
}
