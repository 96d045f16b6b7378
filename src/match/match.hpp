#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <vector>

#include "archive/saved_game.hpp"
#include "players/players.hpp"

namespace connect4 {

/// A game in progress with its players: everything a front end can do to one. The functions that
/// return bool change nothing when they return false.
class Match {
public:
    Match(Game game, Players players);

    /// Plays on a saved game, which becomes the origin.
    explicit Match(const NumberedGame& loaded);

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

    /// The record that this match was loaded from or last saved as.
    const std::optional<NumberedGame>& origin() const { return origin_; }
    void setOrigin(std::optional<NumberedGame> origin);

    /// The match as it stands, with the date, time and other lines of its origin if it has one.
    SavedGame record() const;
    bool isSaved() const;

    /// There are moves, no result yet, and no record of them.
    bool hasUnsavedProgress() const;

private:
    Game game_;
    Players players_;
    /// Columns taken back, the next to redo last.
    std::vector<int> undone_;
    bool assisted_ = false;
    std::optional<NumberedGame> origin_;
};

}  // namespace connect4
