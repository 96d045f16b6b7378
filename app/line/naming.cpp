#include "line/naming.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "players/name.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

Players askForName(Console& console, const Players& players, Side side) {
    if (players[side].isComputer()) {
        return players;
    }
    const std::string question =
        fmt::format("Player {}, what is your name? (Enter keeps {}) ",
                    console.style().paint(players[side].symbol, players.colourOf(side)),
                    players[side].nameOrSymbol());
    while (true) {
        const std::string answer = console.ask(question);
        try {
            Players named = players;
            if (!answer.empty()) {
                named[side].name = parseName(answer);
            }
            // Not before: the first player may take the name that the second is giving up.
            if (side == Side::Second || players.second.isComputer()) {
                named.requireDifferentNames();
            }
            return named;
        } catch (const std::invalid_argument& error) {
            console.say(asSentence(error.what()));
        }
    }
}

}  // namespace

Players askForNames(Console& console, const Players& players) {
    return askForName(console, askForName(console, players, Side::First), Side::Second);
}

}  // namespace connect4::app
