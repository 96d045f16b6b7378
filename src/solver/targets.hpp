#pragma once

#include <connect4/solver.hpp>

#include <optional>

namespace connect4::search {

/// The score that `game` should be tested against next, given what is `known` of it; nothing if
/// that is all that `limits` ask for.
std::optional<int> nextTarget(const Game& game, ScoreRange known, const SearchLimits& limits);

}  // namespace connect4::search
