#pragma once

#include <connect4/solver.hpp>

#include <optional>

#include "proof/proof.hpp"

namespace connect4 {

/// `Fastest`: only the fastest win will do, as in a puzzle.
enum class Pace { Simplest, Fastest };

constexpr int anyLead = Size::maxSide * Size::maxSide;

/// A proof that `winner` wins an unfinished game, after the shortest lead that a short look ahead
/// finds. In the lead the loser always resists longest. Nothing if the limits run out first.
std::optional<Proof> prove(Solver& solver, const Game& game, Side winner,
                           const SearchLimits& limits, Pace pace = Pace::Simplest,
                           int longestLead = anyLead);

}  // namespace connect4
