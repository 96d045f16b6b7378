#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace connect4::search {

/// What is counted about a move, to guess whether it will give the cheapest proof. A line is four
/// cells in a row that one player alone has discs in.
namespace feature {
enum Feature : std::size_t {
    LinesStarted,
    LinesExtended,
    SinglesBlocked,
    PairsBlocked,
    LowerThreats,
    UpperThreats,
    LowestThreatIsLower,
    LowestThreatIsUpper,
    Forces,
    StacksThreats,
    SpoilsOwnThreat,
    NearsOwnThreat,
    SafeReplies,
    OddColumns,
    FoursLeftToOpponent,
    NoFourLeftToOpponent,
    DistanceFromCentre,
    Row,
    OnUpperRow,
    Count
};
}  // namespace feature

using Weights = std::array<std::int64_t, feature::Count>;

/// The four sets are for an even, then an odd number of cells left; each for beta <= 0, then > 0.
using OrderingWeights = std::array<Weights, 4>;

/// These weights were fitted to node counts, and tools/tune_ordering.cpp refits them.
constexpr OrderingWeights tunedWeights{{
    {16, 47, 26, 48, 88, 112, 54, 58, 191, 206, -290, 132, -47, -14, -12, 43, -21, -1, -12},
    {4, 55, 13, 26, 92, 155, 48, 94, 144, 200, -347, 168, -46, -11, -2, 50, -10, 1, -18},
    {12, 46, 34, 44, 108, 134, 48, 14, 184, 148, -362, 154, -48, -12, -20, 96, -14, -4, 19},
    {19, 58, 14, 16, 105, 148, 13, 28, 111, 183, -380, 136, -44, -21, -16, 56, -5, -10, 20},
}};

}  // namespace connect4::search
