#pragma once

// The statistics of a match: scores, their confidence intervals, and ranks.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "match/match.hpp"

namespace connect4 {

/// A group of games that are not independent of each other, and so count as one observation.
struct Trial {
    int games = 0;
    double points = 0;
};

/// Groups a player's games into trials. All games from one opening are one trial, as a pair of
/// games is in fastchess. With no openings, a trial is a pair and every pair that repeats its
/// moves.
std::vector<Trial> trialsOf(const MatchReport& report, std::size_t player,
                            std::optional<std::size_t> against = std::nullopt);

/// The share of the points that was won, or nothing if there is no trial. The interval comes from
/// the variance between trials. As in Agresti and Coull's interval, two lost and two won trials are
/// added, so that it also holds for a small sample.
std::optional<Measured> shareOf(std::span<const Trial> trials);

/// The trials as wins, draws and losses, in which no trial counts for more than two games.
Results independentResults(std::span<const Trial> trials);

/// Fills in the score, the trials and the rank of each player.
void scoreAndRank(MatchReport& report);

}  // namespace connect4
