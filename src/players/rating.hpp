#pragma once

// Results as strength, on Elo's scale: 400 points more is ten times the odds.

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

/// With its 95% confidence interval.
struct Measured {
    double value = 0;
    double lowest = 0;
    double highest = 0;
};

/// The rating difference that gives this share; nothing for a share of 0 or 1.
std::optional<double> ratingDifference(double share);
double expectedShare(double difference);

/// The level, with fractions, that would most likely have had these results against these levels.
/// It is within half a level of 1 to 10.
Measured levelFor(const std::map<int, Results>& againstLevels);
int nearestLevel(double level);

/// A strength that is learnt from one result after another, by Mark Glickman's Glicko method.
struct Rating {
    static constexpr int leastDeviation = 100;

    int value = 0;
    /// How far it may be off.
    int deviation = 0;

    /// `points` is 1, a half or 0. The deviation has a floor, so that it follows a player who
    /// improves.
    Rating after(double points, double opponent) const;

    friend bool operator==(const Rating&, const Rating&) = default;
};

/// In games, on the scale of the levels: low, so as not to put a child off, and very unsure.
constexpr Rating newcomersStrength{230, 500};

/// The computer that is an even match for this strength.
FineLevel levelThatFits(Rating strength);
/// It stays near the range of the levels, so that it is quick to come back.
Rating strengthAfter(Rating strength, double points, FineLevel opponent);

}  // namespace connect4
