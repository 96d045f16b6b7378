#pragma once

// Estimates of strength from results, on Elo's scale: 400 points more is ten times the odds.

#include <map>
#include <optional>

#include "players/level.hpp"

namespace connect4 {

struct Results {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    int games() const { return wins + draws + losses; }
    double points() const { return wins + draws / 2.0; }
};

/// An estimate with its 95% confidence interval.
struct Measured {
    double value = 0;
    double lowest = 0;
    double highest = 0;
};

/// The rating difference at which a player expects this share of the points. A share of 0 or 1 has
/// none.
std::optional<double> ratingDifference(double share);

/// The level, with fractions, that would most likely have had these results against these levels.
/// It is within half a level of 1 to 10.
Measured levelFor(const std::map<int, Results>& againstLevels);
int nearestLevel(double level);

/// A strength that is learnt from one result after another, by Mark Glickman's Glicko method.
struct Rating {
    static constexpr int leastDeviation = 100;

    int value = 0;
    /// The standard deviation of `value`.
    int deviation = 0;

    /// The rating after one result, of 1, a half or 0 `points`, against a rating of `opponent`. The
    /// deviation has a floor, so that the rating still follows a player who improves.
    Rating after(double points, double opponent) const;

    friend bool operator==(const Rating&, const Rating&) = default;
};

/// A new player's rating on the scale of the levels. It is low, so as not to put a child off.
constexpr Rating newcomersStrength{230, 500};

/// The computer that is an even match for this strength.
FineLevel levelThatFits(Rating strength);
/// The strength after a game against the computer. It stays near the range of the levels' ratings,
/// so that it comes back quickly after a long run of wins or losses.
Rating strengthAfter(Rating strength, double points, FineLevel opponent);

}  // namespace connect4
