#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <vector>

#include "archive/saved_game.hpp"
#include "players/players.hpp"

namespace connect4 {

/// A game with its players, and the moves that were taken back. The functions that
/// return bool change nothing when they return false.
class LiveGame {
public:
    /// The moves that `game` has already count as set up, and not as played.
    LiveGame(Game game, Players players);

    /// Plays on a saved game, which becomes the origin.
    explicit LiveGame(const NumberedGame& loaded);

    /// Plays on from `position` for the side to move there, against the computer.
    static LiveGame practice(const Game& position, const Players& players);

    const Game& game() const { return game_; }
    const Players& players() const { return players_; }

    Result result() const { return concession_.value_or(Result::of(game_)); }
    bool isOver() const { return result().isOver(); }

    /// Ends an unfinished game by a resignation or a forfeit, whose cause may be known.
    void concede(const Result& concession, std::string forfeitReason = {});

    /// Plays for the side whose turn it is.
    bool play(int column);

    bool isComputersTurn() const { return !isOver() && players_[game_.turn()].isComputer(); }
    bool isPersonsTurn() const {
        return !isOver() && !isComputersTurn() && players_[game_.turn()].seat == Seat::Here;
    }

    /// Against the computer, these go from one turn of the human's to another.
    bool canUndo() const { return countAfterUndo() >= 0; }
    bool canRedo() const { return !undone_.empty(); }
    bool undo();
    bool redo();
    /// The columns that were taken back, the next to redo last.
    const std::vector<int>& undone() const { return undone_; }
    /// Takes as many of them as can be played again.
    void setUndone(const std::vector<int>& columns);
    /// Goes back to the position after `count` moves, of those that were played.
    void takeBackTo(int count);

    /// The computer takes the side that is not to move, or changes level if it plays already. After
    /// the end, that is for the next game.
    /// Throws std::invalid_argument if the other player has its name.
    void callComputer(std::optional<int> level);

    /// A game against the computer is assisted unless the person played all of it, from the empty
    /// board and against that level, with no move taken back and no hint, verdict, threat,
    /// explanation or review of it seen. This notes that the game falls short of that.
    void noteHelp();

    /// Starts again on an empty board, in the same seats.
    void restart();

    /// Starts again with the seats swapped, so that the other player begins.
    void rematch(Players::Colours colours = Players::Colours::OfSides);

    void setPlayers(Players players);

    /// As SavedGame::roomGame.
    const std::string& roomGame() const { return roomGame_; }

    /// The record that this game was loaded from or last saved as.
    const std::optional<NumberedGame>& origin() const { return origin_; }
    void setOrigin(std::optional<NumberedGame> origin);

    /// The game as it stands, with the date and time of its origin if it has one.
    SavedGame record() const;
    bool isSaved() const;

    /// There are moves, no result yet, and no record of them.
    bool hasUnsavedProgress() const;

private:
    int countAfterUndo() const {
        return game_.moveCount() - (skipsTurn(opponent(game_.turn())) ? 2 : 1);
    }
    /// Whether undo and redo should not stop at this turn.
    bool skipsTurn(Side side) const { return players_.onlyComputer() == side; }

    Game game_;
    Players players_;
    /// How many moves were set up. Those that were taken back count for as long as they can be
    /// redone.
    int opening_ = game_.moveCount();
    std::optional<Result> concession_;
    std::string forfeitReason_;
    /// Who is to play the next game, if that was changed after this one ended.
    std::optional<Players> nextPlayers_;
    /// Columns taken back, the next to redo last.
    std::vector<int> undone_;
    bool helped_ = false;
    std::string otherLines_;
    std::string roomGame_;
    std::optional<NumberedGame> origin_;
};

}  // namespace connect4
