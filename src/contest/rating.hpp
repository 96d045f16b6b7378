#pragma once

// Results as strength, on Elo's scale: 400 points more is ten times the odds.

#include <map>
#include <optional>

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

/// The share of the points, with Wilson's interval. There must be a game.
Measured shareOf(const Results& results);

/// The rating difference that gives this share; nothing for a share of 0 or 1.
std::optional<double> ratingDifference(double share);
double expectedShare(double difference);

/// The level, with fractions, that would most likely have had these results against these levels.
/// It is within half a level of 1 to 10.
Measured levelFor(const std::map<int, Results>& againstLevels);
int nearestLevel(double level);

}  // namespace connect4
