#pragma once

#include <connect4/game.hpp>

#include <cstdint>
#include <vector>

namespace connect4 {

/// `count` positions that favour neither side, all different until there are no more. On 7x6 they
/// are proven draws of six discs; elsewhere, of four discs, with no win that a short search finds.
std::vector<Game> balancedOpenings(Size size, std::size_t count, std::uint64_t seed);

}  // namespace connect4
