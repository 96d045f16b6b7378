#pragma once

// What the solver says of the moves in a match.

#include <stop_token>
#include <vector>

#include "engine/engine.hpp"
#include "match/match.hpp"

namespace connect4 {

/// Grades the moves after the first `given`, starting from the last move. On sizes other than 7x6,
/// it goes back only as far as a fixed budget of nodes can solve.
std::vector<GradedMove> gradeMoves(Engine& engine, const Game& game, int given,
                                   const std::stop_token& stop);

/// Fills in the worst blunders of each player who was entered. The worst are those whose cost lay
/// the fewest moves ahead, so that it should have been seen.
void findBlunders(MatchReport& report, Engine& engine, const std::stop_token& stop);

}  // namespace connect4
