#pragma once

#include <connect4/game.hpp>

#include <string>
#include <string_view>

#include "players/players.hpp"
#include "text/date.hpp"

namespace connect4 {

constexpr std::string_view recordHeader = "connect4 game v1";

/// What one record of a saved-games file says.
struct SavedGame {
    Date date{};
    /// As written, such as "14:03", and safe to show. It may be empty.
    std::string time;
    Players players;
    Game game;
    /// The person had help against the computer, as Match::noteHelp defines it.
    bool assisted = false;
    /// The record's comments and unknown fields, each ending in "\n". Not safe to show.
    std::string otherLines;

    /// The side whose name finds this game: the winner, or else the first.
    Side keySide() const { return game.winner().value_or(Side::First); }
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
std::string_view resultWord(Outcome outcome);

/// The record's text, from its header to "end" and a last `newline`.
std::string formatRecord(const SavedGame& saved, std::string_view newline = "\n");

}  // namespace connect4
