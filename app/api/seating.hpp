// Who sits where in a new game, and so who has which colour.
#pragma once

#include <array>
#include <string>

#include "archive/progress.hpp"
#include "play/live_game.hpp"

namespace connect4::app::api {

struct GameChoice {
    enum class Against { Person, Computer, Friend };

    Against against = Against::Person;
    /// The names as they were typed: this machine's player, and the opponent if that is a Person.
    std::array<std::string, 2> names = {};
    /// The computer's level, which may be autoLevel.
    int level = autoLevel;
    bool computerStarts = false;
    Size size = {};
};

/// The game that the settings ask for.
GameChoice usualChoice(GameChoice::Against against, const Progress& progress);
/// Whoever starts is blue. Throws std::invalid_argument for a bad name, or two that are the same.
LiveGame newGame(const GameChoice& choice);

/// The same players, with the name Blue or Yellow for each one who has none.
Players namedByColour(Players players);
/// The page's Naming. A player with no name is You against the computer, or else Blue or Yellow.
std::string nameOnThePage(const Players& players, Side side);

}  // namespace connect4::app::api
