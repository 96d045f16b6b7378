#pragma once

// Proofs without search, after Victor Allis's claimeven and baseinverse.
//
// The player who has just moved, the follower, can answer each of the leader's discs in a paired
// cell. Pair each column's empty cells from its ceiling down, and the follower gets the upper cell
// of every pair. A column may have one cell left over at its base: a single. If the number of
// singles is even they are paired with each other, and the follower gets one of each pair.
//
//     F F - F        x: a disc
//     L L - L        F: the follower's cell
//     F F t F        L: the leader's, at best
//     L L L L        s: a single
//     s F x s        t: a threat of the follower. It is a ceiling: the leader loses by playing
//     x L x x           under it, so the cells over it (-) are out of reach
//
// If the leader has no four in what that leaves them, they can't win. If there is a ceiling, or a
// four among the follower's cells, they lose, and by a move that can be counted.

#include <algorithm>
#include <optional>

#include "solver/position.hpp"

namespace connect4::search {

template <class Sets>
struct Pairing {
    /// The empty cells under the ceilings.
    Sets reach;
    /// Of those, the leader gets the ones in this set.
    Sets leaderRows;
    /// Not zero if the singles can't be made even. The follower then has no hold on the rows, and
    /// only gets the cell over each of their threats, and the cell over each disc of the leader.
    Sets loose;
};

/// Chooses ceilings among the follower's `threats` so that the number of singles is even: it has
/// the parity of the empty cells, and each ceiling on a lower row changes that.
template <class Geometry, class Sets>
Pairing<Sets> planPairing(const Rules<Geometry>& rules, Sets occupied, Sets threats,
                          bool oddCellsLeft) {
    const Sets empty = rules.emptyCells(occupied);
    // A threat that can be played now is blocked now.
    threats &= ~rules.playableCells(occupied);
    const Sets upperThreats = threats & rules.upper;
    if (oddCellsLeft) {
        const Sets ceiling = lowestCell(threats & rules.lower);
        const Sets turned = rules.columnsOf(ceiling);
        const Sets reach = rules.cellsUnder((upperThreats & ~turned) | ceiling) & empty;
        return {ceiling == 0 ? empty : reach, ceiling == 0 ? ~(threats << 1) : turned ^ rules.lower,
                ceiling == 0 ? ~Sets{} : Sets{}};
    }
    const Sets reach = rules.cellsUnder(upperThreats) & empty;
    const Sets lowerThreats = threats & rules.lower & reach;
    const Sets one = lowestCell(lowerThreats);
    const Sets another = lowestCell(lowerThreats & ~rules.columnsOf(one));
    const Sets ceilings = another == 0 ? Sets{} : one | another;
    return {reach & rules.cellsUnder(ceilings), rules.columnsOf(ceilings) ^ rules.lower, Sets{}};
}

/// Where the fours of `discs` start, but for those in a column, which a follower always stops.
template <class Geometry, class Sets>
Sets foursAcross(const Rules<Geometry>& rules, Sets discs) {
    const int stride = rules.geometry.stride();
    return startsOfFours(discs, stride - 1) | startsOfFours(discs, stride) |
           startsOfFours(discs, stride + 1);
}

/// Those that the leader, who has these `discs`, could get against `pairing` without the singles.
template <class Geometry, class Sets>
Sets leaderFours(const Rules<Geometry>& rules, const Pairing<Sets>& pairing, Bits<Geometry> discs) {
    return foursAcross(rules, (pairing.reach & pairing.leaderRows) | discs);
}

template <class Geometry, class Sets>
Sets followerCells(const Rules<Geometry>& rules, const Pairing<Sets>& pairing, Sets occupied) {
    return pairing.reach & ~pairing.leaderRows & ~rules.playableCells(occupied);
}

/// Whether the singles can be paired so that each four the leader could get holds a whole pair.
template <class Geometry>
bool singlesStopEveryFour(const Rules<Geometry>& rules, Bits<Geometry> leaderCells,
                          Bits<Geometry> singles) {
    using Set = Bits<Geometry>;
    const int stride = rules.geometry.stride();
    Set unpaired = singles;
    Set latestPair = 0;
    for (const int step : {stride, stride - 1, stride + 1, 1}) {
        const Set two = 1 | (Set{1} << step);
        const Set four = two | (two << (2 * step));
        for (Set starts = startsOfFours(leaderCells | singles, step); starts != 0;
             starts = withoutLowestCell(starts)) {
            const Set cells = four << lowestIndex(starts);
            if (latestPair != 0 && (cells & latestPair) == latestPair) {
                continue;
            }
            const Set others = withoutLowestCell(cells & unpaired);
            if (others == 0) {
                return false;
            }
            latestPair = lowestCell(cells & unpaired) | lowestCell(others);
            unpaired ^= latestPair;
        }
    }
    return true;
}

/// A score of at least `target` that the follower is sure of by `pairing`, if there is one. The
/// leader is to move after `discs` discs, and can't win at once.
template <class Geometry>
std::optional<int> provenByPairing(const Rules<Geometry>& rules,
                                   const Pairing<Bits<Geometry>>& pairing, Bits<Geometry> follower,
                                   Bits<Geometry> occupied, int discs, int target) {
    using Set = Bits<Geometry>;
    const Set leaderCells = (follower ^ occupied) | (pairing.reach & pairing.leaderRows);
    if (pairing.loose != 0) {
        return target <= 0 && foursAcross(rules, leaderCells) == 0 ? std::optional(0)
                                                                   : std::nullopt;
    }

    // The leader can fill the safe cells, and must then play under a ceiling.
    const Set ceilings = rules.playableCells(pairing.reach | occupied);
    const Set safe = pairing.reach & ~(ceilings >> 1);
    const int lastSafeDisc = discs + countCells(safe);
    int score = ceilings != 0 ? rules.winAt(lastSafeDisc + 2) : 0;
    if (score < target) {
        // A four of the follower's is complete while the cells over its last one are still empty.
        Set earlyEnough = safe;
        for (score = rules.winAt(lastSafeDisc); score < target; ++score) {
            earlyEnough &= earlyEnough >> 1;
            earlyEnough &= earlyEnough >> 1;
        }
        if (!hasFour(rules.geometry,
                     follower | (followerCells(rules, pairing, occupied) & earlyEnough))) {
            return std::nullopt;
        }
    }
    const Set singles = rules.playableCells(occupied) & ~pairing.leaderRows;
    return singlesStopEveryFour(rules, leaderCells, singles) ? std::optional(score) : std::nullopt;
}

/// The same for the player who has just moved in `position`, with the plan still to make.
template <class Geometry>
std::optional<int> provenByPairing(const Rules<Geometry>& rules, const Position<Geometry>& position,
                                   int target) {
    const auto pairing = planPairing(rules, position.occupied, position.theirThreats,
                                     (rules.cells() - position.discs) % 2 == 1);
    if (leaderFours(rules, pairing, position.mine) != 0) {
        return std::nullopt;
    }
    return provenByPairing(rules, pairing, position.theirs(), position.occupied, position.discs,
                           target);
}

}  // namespace connect4::search
