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
    /// As they were typed. The first is this machine's player, and the second is for a Person.
    std::array<std::string, 2> names = {};
    /// Or autoLevel.
    int level = autoLevel;
    bool computerStarts = false;
    Size size = {};
};

/// The game that the settings ask for.
GameChoice usualChoice(GameChoice::Against against, const Progress& progress);
/// Whoever starts is blue. Throws std::invalid_argument for a bad name, or two that are the same.
LiveGame newGame(const GameChoice& choice);
/// The same two on an empty board. The other one starts, and each keeps their colour.
LiveGame rematchOf(const SavedGame& finished);

}  // namespace connect4::app::api
