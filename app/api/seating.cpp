#include "api/seating.hpp"

#include "players/name.hpp"

namespace connect4::app::api {

GameChoice usualChoice(GameChoice::Against against, const Progress& progress) {
    const Settings& settings = progress.settings;
    GameChoice choice{against, settings.names, settings.level, settings.computerStarts,
                      settings.size};
    if (against == GameChoice::Against::Computer) {
        // Such a game counts for the learner, so it is played under the learner's name.
        choice.names.front() = progress.owner();
    }
    return choice;
}

LiveGame newGame(const GameChoice& choice) {
    using enum GameChoice::Against;
    Players players;
    const Side own =
        choice.against == Computer && choice.computerStarts ? Side::Second : Side::First;
    players[own].name = parseNameIfAny(choice.names.front());
    if (choice.against == Computer) {
        players.seatComputer(opponent(own), choice.level);
    } else if (choice.against == Friend) {
        players.second.seat = Seat::Remote;
    } else {
        players.second.name = parseNameIfAny(choice.names.back());
    }
    players.requireDifferentNames();
    return {Game(choice.size), players};
}

Players namedByColour(Players players) {
    for (const Side side : {Side::First, Side::Second}) {
        if (players[side].name.empty()) {
            players[side].name = players.colourOf(side) == Side::First ? "Blue" : "Yellow";
        }
    }
    return players;
}

std::string nameOnThePage(const Players& players, Side side) {
    if (!players[side].name.empty()) {
        return players[side].name;
    }
    return players.onlyComputer() ? "You" : namedByColour(players)[side].name;
}

}  // namespace connect4::app::api
