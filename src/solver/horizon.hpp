#pragma once

// Most nodes are a few plies from the horizon, the last disc that can matter to beta (search.hpp).
// There a plain search is cheaper than move ordering, the transposition table or the pairing test.
//
// The depth is counted in one side's discs. With n discs played and `cellsLeft` cells empty, and
// with every division rounded down:
//
// - The mover's k-th further disc is disc n + 2k - 1, and a win with it scores
//   (cellsLeft + 3) / 2 - k. That reaches a beta above 0 if k <= (cellsLeft + 3) / 2 - beta.
// - The opponent's k-th is disc n + 2k, and a loss to it scores k - 1 - cellsLeft / 2. That falls
//   below a beta of 0 or less if k <= cellsLeft / 2 + beta.
//
// For example, with 20 cells left, beta = 8 asks for a win within (20 + 3) / 2 - 8 = 3 discs.

#include <cstdint>
#include <optional>

#include "solver/move_generator.hpp"

namespace connect4::search {

template <class Geometry, class Lanes>
struct Horizon {
    using Set = Bits<Geometry>;
    using Moves = typename SimdMoveGenerator<Geometry, Lanes>::Moves;

    const SimdMoveGenerator<Geometry, Lanes>& generator;
    const Rules<Geometry>& rules;
    int positionsTried = 0;

    /// The work done, in nodes of the full search, so that a node budget takes about as long on
    /// any board.
    std::uint64_t nodes() const { return static_cast<std::uint64_t>(positionsTried) / 4; }

    /// True if the mover's score is at least `beta`. It gives no answer if the horizon is so far
    /// that the full search is faster. Mate-distance pruning must have failed already, so that the
    /// mover has at least 3 discs to win with, or the opponent at least 2.
    std::optional<bool> reaches(const Position<Geometry>& position, const Moves& moves, int beta) {
        const int cellsLeft = rules.cells() - position.discs;
        if (beta > 0) {
            const int myDiscs = (cellsLeft + 3) / 2 - beta;
            if (myDiscs > 4) {
                return std::nullopt;
            }
            return myDiscs == 3 ? canWin<3>(position, moves) : canWin<4>(position, moves);
        }
        const int theirDiscs = cellsLeft / 2 + beta;
        if (theirDiscs > 3) {
            return std::nullopt;
        }
        return theirDiscs == 2 ? canHold<2>(position) : canHold<3>(position);
    }

    /// True if the mover can force a four within `Discs` of their own discs, which is at least 2.
    template <int Discs>
    bool canWin(const Position<Geometry>& position, const Moves& moves) {
        if constexpr (Discs > 2) {
            for (Set cells = moves.oneLeavesNoReply ? 0 : position.moves; cells != 0;
                 cells = withoutLowestCell(cells)) {
                const int column = rules.columnOf(lowestIndex(cells));
                if (!canHold<Discs - 1>(rules.after(position, lowestCell(cells),
                                                    moves.threats[column],
                                                    moves.replies[column]))) {
                    return true;
                }
            }
        }
        return moves.oneLeavesNoReply;
    }

    /// True if the mover can stop the opponent from winning within `Discs` of the opponent's discs.
    template <int Discs>
    bool canHold(const Position<Geometry>& position) {
        for (Set cells = position.moves; cells != 0; cells = withoutLowestCell(cells)) {
            const Position<Geometry> next = rules.after(position, lowestCell(cells));
            ++positionsTried;
            if (!canWin<Discs>(next, generator.play(rules, next))) {
                return true;
            }
        }
        return false;
    }
};

}  // namespace connect4::search
