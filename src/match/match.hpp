#pragma once

#include <connect4/game.hpp>

#include <vector>

#include "players/players.hpp"

namespace connect4 {

/// A game in progress with its players: everything a front end can do to one. The functions that
/// return bool change nothing when they return false.
class Match {
public:
    Match(Game game, Players players);

    const Game& game() const { return game_; }
    const Players& players() const { return players_; }

    /// Plays for the side whose turn it is.
    bool play(int column);

    bool undo();
    bool redo();

    /// Starts again on an empty board, in the same seats.
    void restart();

    /// Starts again with the seats swapped, so that the other player begins.
    void rematch();

    void setPlayers(Players players);

private:
    Game game_;
    Players players_;
    /// Columns taken back, the next to redo last.
    std::vector<int> undone_;
};

}  // namespace connect4
