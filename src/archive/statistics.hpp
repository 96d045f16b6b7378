#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "archive/archive.hpp"

namespace connect4 {

/// One person's results in finished games.
struct Tally {
    std::string player;
    /// Whom these games were against. It is set only in Statistics::headToHead.
    std::string opponent;
    /// The computer's level in these games. It is set only in Statistics::levels.
    int level = 0;
    int wins = 0;
    /// Only Statistics::levels counts wins with help here, and leaves them out of `wins`.
    int assistedWins = 0;
    int draws = 0;
    int losses = 0;

    int games() const { return wins + assistedWins + draws + losses; }
};

struct Statistics {
    /// Each person's games, also against the computer. Whoever has most wins comes first.
    std::vector<Tally> players;
    /// Each pair of people once, most games first.
    std::vector<Tally> headToHead;
    std::vector<Tally> levels;
};

/// Counts the games of the people whom `name` matches, or of everyone if it is empty. Spellings
/// with the same personKey() are one person.
Statistics gatherStatistics(const Archive& archive, std::string_view name,
                            Naming naming = nameAsSaved);

}  // namespace connect4
