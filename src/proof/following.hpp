#pragma once

// Winning by following, after Victor Allis's claimeven, baseinverse and aftereven.
//
// The empty cells are put in pairs. The follower makes a four when they can, and otherwise answers
// each of the leader's discs in the other cell of its pair. A pair is a cell and the one over it,
// or the lowest free cells of two columns, and then perhaps the next two. Unlike the solver's quick
// test in solver/pairing.hpp, this tries every such pairing and plays each one out, so it sees
// whose four comes first.

#include <optional>
#include <vector>

#include "proof/proof.hpp"
#include "solver/position.hpp"

namespace connect4 {

using BitRules = search::Rules<search::WideGeometry>;
using BitPosition = search::Position<search::WideGeometry>;

/// Pairs of cells with which the side that has just moved wins against every defence. Pairs that no
/// defence reaches are left out.
std::optional<std::vector<CellPair>> winningPairs(const BitRules& rules,
                                                  const BitPosition& position);

}  // namespace connect4
