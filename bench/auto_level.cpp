// What steady players score against --level auto once they have had ten games with it. Player 0
// drops at random. Each is 40 people, who play 30 games with alternating starts, or always start.
//
//     auto_level

#include <fmt/format.h>

#include "opponent/opponent.hpp"
#include "players/rating.hpp"

namespace {

using namespace connect4;

constexpr int people = 40;
constexpr int settling = 10;
constexpr int counted = 20;

double pointsOfAGame(Opponent& person, FineLevel level, Side side, Opponent& computer,
                     FineLevel fitted) {
    person.startAnotherGame();
    computer.startAnotherGame();
    Game game;
    while (!game.isOver()) {
        game.play(game.turn() == side ? person.chooseMove(game, level)
                                      : computer.chooseMove(game, fitted));
    }
    return (game.winner() == side ? 0.5 : 0) + (game.winner() == opponent(side) ? 0 : 0.5);
}

void measure(FineLevel level, bool alternates) {
    Opponent person(1);
    Opponent computer(2);
    double points = 0;
    double tenths = 0;
    for (int trial = 0; trial < people; ++trial) {
        Rating strength = newcomersStrength;
        for (int played = 0; played < settling + counted; ++played) {
            const FineLevel fitted = levelThatFits(strength);
            const Side side = alternates && played % 2 == 1 ? Side::Second : Side::First;
            const double gained = pointsOfAGame(person, level, side, computer, fitted);
            strength = strengthAfter(strength, gained, fitted);
            points += played >= settling ? gained : 0;
            tenths += played >= settling ? fitted.tenths : 0;
        }
    }
    fmt::print("   {:4.1f}% at level {:4.1f}", 100 * points / (people * counted),
               tenths / 10 / (people * counted));
}

}  // namespace

int main() {
    fmt::print("player   alternating starts    always starting\n");
    for (int level = 0; level < perfectLevel; ++level) {
        fmt::print("{:6}", level);
        measure({10 * level}, true);
        measure({10 * level}, false);
        fmt::print("\n");
    }
}
