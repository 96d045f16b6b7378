#pragma once

// What each player did in a match's games.

#include <stop_token>

#include "match/match.hpp"

namespace connect4 {

/// Counts the results and the graded moves of the report's games into its players.
void tallyGames(MatchReport& report);

/// Gives each player who entered their worst blunders. The worst are those whose cost was nearest,
/// and so should have been seen.
void findBlunders(MatchReport& report, Engine& engine, const std::stop_token& stop);

}  // namespace connect4
