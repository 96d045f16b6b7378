#pragma once

// The pairing test: a proof with no search, after Victor Allis's claimeven and baseinverse.
//
// The player who has just moved, the follower, splits the empty cells into pairs, and answers each
// disc of the leader in the other cell of its pair. In each column, cells are paired from the top
// down, so the follower gets the upper cell of each pair (claimeven). A column may have one cell
// left over at its base: a single. Singles are paired with each other (baseinverse), so their
// number must be even. A threat of the follower can serve as a column's ceiling: the leader loses
// by playing under it, so the cells above it are out of reach.
//
// Here is the 4x4 game 24333442, with X to move as the leader:
//
//     - F s s        t: O's threat, the ceiling of column 1     -: out of reach
//     - L X X        L: a cell that the leader can get          s: a single
//     t O O O        F: a cell that the follower gets
//     L X X O
//
// 1. planPairing() takes the ceiling, which leaves 5 cells in reach, and two singles.
// 2. leaderFours() gives X both L cells, and finds no four. Row 3 would need a cell out of reach.
// 3. singlesStopEveryFour() gives X the singles too, and still finds no four. If it found one, that
//    four would have to hold both singles of a pair, because the follower then gets one of them.
// 4. provenByPairing() counts. After 8 discs, 4 cells are safe to fill. X must then play disc 13
//    under the ceiling, and O wins with disc 14. So O scores at least (16 + 2 - 14) / 2 = 2.
//
// With no ceiling, a four among the follower's cells proves a win. With neither, steps 2 and 3
// prove that the follower at least draws.

#include <algorithm>
#include <optional>

#include "solver/position.hpp"

namespace connect4::search {

template <class Sets>
struct Pairing {
    /// The empty cells under the ceilings.
    Sets reach;
    /// The leader gets the cells of `reach` that are in this set.
    Sets leaderRows;
    /// Not zero if no choice of ceilings makes the number of singles even. The follower then can't
    /// claim rows, and gets only the cell above each of their threats and above each leader's disc.
    Sets oddSingles;
};

/// Chooses ceilings among the follower's `threats` so that the number of singles is even. That
/// number has the parity of the empty cells, and each ceiling on a row of Masks::lower flips it.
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

/// The first cell of each four in `discs`. Vertical fours are left out: a follower stops them all.
template <class Geometry, class Sets>
Sets foursAcross(const Rules<Geometry>& rules, Sets discs) {
    const int stride = rules.geometry.stride();
    return startsOfFours(discs, stride - 1) | startsOfFours(discs, stride) |
           startsOfFours(discs, stride + 1);
}

/// The fours that the leader, who has these `discs`, could get against `pairing` with no single.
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

/// A lower bound of at least `beta` on the follower's score, if `pairing` proves one. The
/// leader is to move after `discs` discs, and can't win at once.
template <class Geometry>
std::optional<int> provenByPairing(const Rules<Geometry>& rules,
                                   const Pairing<Bits<Geometry>>& pairing, Bits<Geometry> follower,
                                   Bits<Geometry> occupied, int discs, int beta) {
    using Set = Bits<Geometry>;
    const Set leaderCells = (follower ^ occupied) | (pairing.reach & pairing.leaderRows);
    if (pairing.oddSingles != 0) {
        return beta <= 0 && foursAcross(rules, leaderCells) == 0 ? std::optional(0) : std::nullopt;
    }

    // The leader can fill the safe cells, and must then play under a ceiling.
    const Set ceilings = rules.playableCells(pairing.reach | occupied);
    const Set safe = pairing.reach & ~(ceilings >> 1);
    const int lastSafeDisc = discs + countCells(safe);
    int score = ceilings != 0 ? rules.winAt(lastSafeDisc + 2) : 0;
    if (score < beta) {
        // The follower completes a four before any cell above it is filled. So each two safe cells
        // above all of its cells make the win one move faster, and the score one higher.
        Set earlyEnough = safe;
        for (score = rules.winAt(lastSafeDisc); score < beta; ++score) {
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

/// Plans a pairing for the player who has just moved in `position`, and tests it.
template <class Geometry>
std::optional<int> provenByPairing(const Rules<Geometry>& rules, const Position<Geometry>& position,
                                   int beta) {
    const auto pairing = planPairing(rules, position.occupied, position.theirThreats,
                                     (rules.cells() - position.discs) % 2 == 1);
    if (leaderFours(rules, pairing, position.mine) != 0) {
        return std::nullopt;
    }
    return provenByPairing(rules, pairing, position.theirs(), position.occupied, position.discs,
                           beta);
}

}  // namespace connect4::search
