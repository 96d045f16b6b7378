#pragma once

#include <connect4/solver.hpp>

#include <optional>

namespace connect4::search {

/// The beta of the next null-window search of `game`, given the bounds that are `known`. There is
/// none once those bounds are as exact as `limits` ask for.
std::optional<int> nextBeta(const Game& game, ScoreRange known, const SearchLimits& limits);

}  // namespace connect4::search
