#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "players/players.hpp"
#include "players/result.hpp"
#include "text/date.hpp"

namespace connect4 {

constexpr std::string_view recordHeader = "connect4 game v1";

/// What one record of a saved-games file says.
struct SavedGame {
    Date date{};
    /// The time as the file has it, such as "14:03". It is safe to show, and may be empty.
    std::string time;
    Players players;
    Game game;
    /// How many of the first moves were set up and not played. It is at most the move count.
    int opening = 0;
    /// A resignation or a forfeit, which the moves don't show. It makes the record version 2.
    std::optional<Result> concession;
    /// What a bot did to forfeit, such as "played column 4, which is full". It is safe to show, and
    /// empty if no cause is known.
    std::string forfeitReason;
    /// For a game between friends in a room: the room's id and the game's number, such as
    /// "5f3a9c01d2e4-3". A later copy of the same game has the same value.
    std::string roomGame;
    /// True if the person had help against the computer, as LiveGame::noteHelp defines it.
    bool assisted = false;
    /// The record's comments and unknown fields, each ending in "\n". They are not safe to show.
    std::string otherLines;

    Result result() const { return concession.value_or(Result::of(game)); }

    /// True if the two have the same moves and the same result.
    bool standsAs(const SavedGame& other) const {
        return game == other.game && result() == other.result();
    }

    /// True if a player chose the move with this number, which counts from 1.
    bool wasPlayed(int number) const { return number > opening; }

    /// The side by whose name `load` finds this game: the winner, or else the first player.
    Side keySide() const { return result().winner.value_or(Side::First); }
    const std::string& keyName() const { return players[keySide()].nameOrSymbol(); }

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

/// A game with its place in the file, from 1. Damaged records have places too, so that mending one
/// doesn't renumber the rest.
struct NumberedGame {
    int number = 0;
    SavedGame saved;
};

/// "first", "second", "draw" or "unfinished".
std::string_view resultWord(const Result& result);

/// The value of a record's result field, such as "draw" or "first by resignation".
std::string resultField(const Result& result);

/// The record's text, from its header to "end" and a last `newline`.
std::string formatRecord(const SavedGame& saved, std::string_view newline = "\n");

}  // namespace connect4
