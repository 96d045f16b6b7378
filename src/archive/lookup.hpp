#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "archive/archive.hpp"

namespace connect4 {

/// A name and a date to look for. Either may be empty, and then anything matches it.
struct Query {
    std::string name;
    /// More than one if the date that was typed can be read two ways.
    std::vector<Date> dates;
    /// True if the name came from free text, where "Ann Bo" may also mean two players.
    bool mayBeTwoNames = false;

    /// Reads a name, a date, or a name and then a date. Words such as "Ann Sun" or "May 5" can be
    /// split in several ways, so the archive decides: the longest name that finds a game is taken,
    /// then the longest name that has played, and otherwise the longest date.
    /// Throws std::invalid_argument for a day that doesn't exist. The archive may throw too.
    static Query parse(std::string_view words, Date today, const Archive& archive);

    bool isEmpty() const { return name.empty() && dates.empty(); }
    bool admits(Date date) const;
};

struct Lookup {
    /// The games whose date and keyName() fit. If several spellings of the name fit, only the games
    /// with the closest are here.
    std::deque<NumberedGame> matches;
    /// The latest few near misses of each kind, to show when there is no match. In the first kind,
    /// the name is that of the player by whom the game is not found, such as its loser.
    std::deque<NumberedGame> playedButNotKey;
    std::deque<NumberedGame> otherDates;
    std::deque<NumberedGame> otherNames;
};

Lookup lookUp(const Archive& archive, const Query& query);

/// Visits the games that have the query's name on either side, and its date.
void forEachGameOf(const Archive& archive, const Query& query,
                   const std::function<void(const NumberedGame&)>& visit);

struct FoundGames {
    /// The games of a player whose whole name was typed come first. Each group stays in order.
    std::vector<const NumberedGame*> games;
    /// How many games are in that first group. If no name was typed, all of them are.
    std::size_t exactCount = 0;
};

/// The games that fit what has been typed so far: part of a player's name, a date or the start of
/// one such as "2024" or "March", or the name and then the date. Words that could be either are a
/// name, unless that finds nothing. If one name finds nothing, the words are tried as two, as in
/// "Ann beat Bo". With `winnersOnly`, the name must be the winner's.
FoundGames searchAsTyped(const std::deque<NumberedGame>& games, std::string_view typed, Date today,
                         bool winnersOnly = false, Naming naming = nameAsSaved);

}  // namespace connect4
