#include "players/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace connect4 {
namespace {

constexpr double deviationsFor95 = 1.96;

/// The rating of each level from 0, which plays at random. docs/performance.md has the method.
constexpr std::array<double, perfectLevel + 1> levelRatings{-340, 0,   232,  437,  606, 728,
                                                            833,  949, 1080, 1220, 1312};

double ratingOfLevel(double level) {
    const int below = std::clamp(static_cast<int>(level), 0, perfectLevel - 1);
    const auto index = static_cast<std::size_t>(below);
    return std::lerp(levelRatings.at(index), levelRatings.at(index + 1), level - below);
}

/// The share of the points that a player expects who is rated `difference` above their opponent.
double expectedShare(double difference) {
    return 1 / (1 + std::pow(10, -difference / 400));
}

}  // namespace

std::optional<double> ratingDifference(double share) {
    return share > 0 && share < 1 ? std::optional(400 * std::log10(share / (1 - share)))
                                  : std::nullopt;
}

Measured levelFor(const std::map<int, Results>& againstLevels) {
    std::map<double, double> logLikelihood;
    for (int tenths = 5; tenths <= 10 * perfectLevel + 5; ++tenths) {
        const double level = tenths / 10.0;
        double& sum = logLikelihood[level];
        for (const auto& [other, results] : againstLevels) {
            const double share = expectedShare(ratingOfLevel(level) - ratingOfLevel(other));
            sum += results.points() * std::log(share) +
                   (results.games() - results.points()) * std::log(1 - share);
        }
    }
    const auto& [best, most] = *std::ranges::max_element(
        logLikelihood, {}, [](const auto& entry) { return entry.second; });
    Measured measured{best, best, best};
    for (const auto& [level, sum] : logLikelihood) {
        if (most - sum <= deviationsFor95 * deviationsFor95 / 2) {
            measured.lowest = std::min(measured.lowest, level);
            measured.highest = std::max(measured.highest, level);
        }
    }
    return measured;
}

int nearestLevel(double level) {
    return std::clamp(static_cast<int>(std::lround(level)), 1, perfectLevel);
}

Rating Rating::after(double points, double opponent) const {
    constexpr double scale = std::numbers::ln10 / 400;
    const double expected = expectedShare(value - opponent);
    const double variance =
        1 / (1 / std::pow(deviation, 2) + scale * scale * expected * (1 - expected));
    return {static_cast<int>(std::lround(value + scale * variance * (points - expected))),
            std::max(static_cast<int>(std::lround(std::sqrt(variance))), leastDeviation)};
}

FineLevel levelThatFits(Rating strength) {
    FineLevel level;
    while (level.tenths < 10 * perfectLevel &&
           ratingOfLevel((level.tenths + 0.5) / 10) < strength.value) {
        ++level.tenths;
    }
    return level;
}

Rating strengthAfter(Rating strength, double points, FineLevel opponent) {
    constexpr int margin = 200;
    Rating next = strength.after(points, ratingOfLevel(opponent.tenths / 10.0));
    next.value = std::clamp(next.value, static_cast<int>(levelRatings.front()) - margin,
                            static_cast<int>(levelRatings.back()) + margin);
    // Glicko's deviation falls too fast for a strong newcomer to reach the top level in ten games.
    next.deviation = std::max(next.deviation, strength.deviation * 9 / 10);
    return next;
}

}  // namespace connect4
