#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "archive/saved_game.hpp"
#include "players/players.hpp"

namespace connect4 {

/// A game that is being played: its moves, its players, and the moves that can be redone.
class LiveGame {
public:
    /// The moves that `game` already has count as set up, and not as played.
    LiveGame(Game game, Players players);
    /// Continues a saved game, whose record becomes the origin().
    explicit LiveGame(const NumberedGame& loaded) : current_(loaded.saved), origin_(loaded) {}
    /// A game in which a person plays on from `position` against the computer.
    static LiveGame practice(const Game& position, const Players& players);

    const Game& game() const { return current_.game; }
    const Players& players() const { return current_.players; }
    const std::string& roomGame() const { return current_.roomGame; }
    Result result() const { return current_.result(); }
    bool isOver() const { return result().isOver(); }
    bool isComputersTurn() const { return !isOver() && players()[game().turn()].isComputer(); }
    /// True if the next move is for a person at this keyboard.
    bool isPersonsTurn() const {
        return !isOver() && !isComputersTurn() && players()[game().turn()].seat == Seat::Here;
    }

    /// Plays for the side to move. Returns false, and changes nothing, if the move is illegal.
    bool play(int column);
    /// Ends an unfinished game by a resignation or a forfeit.
    void concede(const Result& concession, std::string forfeitReason);

    bool canUndo() const { return moveCountAfterUndo() >= 0; }
    bool canRedo() const { return !undone_.empty(); }
    /// Against the computer, undo and redo go from one turn of the person's to another.
    void undo() { takeBackTo(moveCountAfterUndo()); }
    void redo();
    /// Goes back to the position after the first `count` moves.
    void takeBackTo(int count);
    /// The columns that were taken back. The next one to redo is last.
    const std::vector<int>& undone() const { return undone_; }
    /// Restores undone(), as far as those columns can be played from this position.
    void setUndone(const std::vector<int>& columns);

    void setPlayers(Players players);
    /// The computer takes the side that is not to move, or changes its level if it plays already.
    /// If the game is over, this applies to the next game. Throws std::invalid_argument if the
    /// other player has the computer's name.
    void callComputer(std::optional<int> level);

    /// Marks a game against the computer as assisted. It is unassisted only if the person played
    /// all of it, from the empty board and against one level, with no move taken back and no hint,
    /// verdict, threat, explanation or review of it seen.
    void noteHelp() { current_.assisted = true; }

    /// Starts again on an empty board, in the same seats.
    void restart();
    /// Starts again with the seats swapped, so that the other player begins.
    void rematch(Players::Colours colours = Players::Colours::OfSides);

    /// The record that this game was loaded from or last saved as.
    const std::optional<NumberedGame>& origin() const { return origin_; }
    void setOrigin(std::optional<NumberedGame> origin) { origin_ = std::move(origin); }

    /// The game as it would be saved now, with the date and time of its origin if it has one.
    SavedGame record() const;
    bool isSaved() const { return origin_ && origin_->saved == record(); }
    bool hasUnsavedProgress() const { return !game().moves().empty() && !isOver() && !isSaved(); }

private:
    int moveCountAfterUndo() const {
        return game().moveCount() - (players().onlyComputer() == opponent(game().turn()) ? 2 : 1);
    }

    /// Its `opening` still counts the set-up moves that were taken back, while they can be redone.
    SavedGame current_;
    std::vector<int> undone_;
    /// Who is to play the next game, if that was changed after this one ended.
    std::optional<Players> nextPlayers_;
    std::optional<NumberedGame> origin_;
};

}  // namespace connect4
