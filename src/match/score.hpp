#pragma once

// What the games of a match show, and how surely.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "match/match.hpp"

namespace connect4 {

/// Games that are not independent of each other.
struct Trial {
    int games = 0;
    double points = 0;
};

/// A player's games, as trials. All games from one opening are one trial, as a pair is in
/// fastchess. With no openings, a pair of games is, together with each pair that repeats it.
std::vector<Trial> trialsOf(const MatchReport& report, std::size_t player,
                            std::optional<std::size_t> against = std::nullopt);

/// The share of the points; nothing without a game. The interval comes from how the trials differ,
/// with two lost and two won added as Agresti and Coull do, so that it holds for few too.
std::optional<Measured> shareOf(std::span<const Trial> trials);

struct Ranked {
    /// A place in the report's `players`.
    std::size_t player = 0;
    std::optional<Measured> share;
    /// One more than the number of players with a higher share, so equal players have one rank.
    std::optional<int> rank = std::nullopt;
};

/// Those who entered, the highest share first. A player with no games has no rank. In an
/// interrupted match nobody has one, because the players have not met the same opponents.
std::vector<Ranked> rankingOf(const MatchReport& report);

}  // namespace connect4
