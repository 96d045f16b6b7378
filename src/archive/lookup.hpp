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

    /// Reads "Ann Lee 27 March 2019": the date is the longest tail of the words that is a whole
    /// date and leaves a name. Throws std::invalid_argument for a day that doesn't exist.
    static Query parse(std::string_view words, Date today);

    bool admits(Date date) const;
};

struct Lookup {
    /// The games whose key fits. If several spellings of the name do, only the closest.
    std::deque<NumberedGame> matches;
    /// The latest few of what the player may have meant, for when there is no match.
    std::deque<NumberedGame> playedButNotKey;
    std::deque<NumberedGame> otherDates;
    std::deque<NumberedGame> otherNames;
};

Lookup lookUp(const Archive& archive, const Query& query);

/// Visits the games that have the query's name on either side, and its date.
void forEachGameOf(const Archive& archive, const Query& query,
                   const std::function<void(const NumberedGame&)>& visit);

/// The games that fit what has been typed so far: a date, or part of either name with or without
/// one.
std::vector<const NumberedGame*> searchAsTyped(const std::deque<NumberedGame>& games,
                                               std::string_view typed, Date today);

}  // namespace connect4
