#pragma once

#include <connect4/solver.hpp>

#include <optional>

#include "proof/proof.hpp"

namespace connect4 {

/// Whether a proof should be the easiest to follow, or must be of the fastest win, as in a puzzle.
enum class Pace { Simplest, Fastest };

constexpr int anyLead = Size::maxSide * Size::maxSide;

/// A proof that `winner` wins an unfinished game. Its lead, the example moves that come before the
/// forcing part, is the shortest that a shallow search finds, and in it the loser always resists
/// longest. There is no proof if the limits run out, or if the lead would pass `longestLead` discs.
std::optional<Proof> prove(Solver& solver, const Game& game, Side winner,
                           const SearchLimits& limits, Pace pace = Pace::Simplest,
                           int longestLead = anyLead);

}  // namespace connect4
