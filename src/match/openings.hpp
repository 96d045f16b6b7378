#pragma once

#include <connect4/game.hpp>

#include <cstdint>
#include <vector>

namespace connect4 {

/// Picks `count` positions that favour neither side, and repeats one only when all are used. On 7x6
/// they are proven draws of six discs. On other sizes they have four discs, and no win that a short
/// search finds.
std::vector<Game> balancedOpenings(Size size, std::size_t count, std::uint64_t seed);

}  // namespace connect4
