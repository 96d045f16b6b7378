#pragma once

// Most positions in a search are a few moves from the last disc that can matter to the target.
// There it is cheaper to try the moves as they come than to order them, look them up or pair them.

#include <cstdint>
#include <optional>

#include "solver/moves.hpp"

namespace connect4::search {

template <class Geometry, class Lanes>
struct Horizon {
    using Set = Bits<Geometry>;
    using Moves = typename Sideways<Geometry, Lanes>::Moves;

    const Sideways<Geometry, Lanes>& sideways;
    const Rules<Geometry>& rules;
    int positionsTried = 0;

    /// Its work in nodes of the full search, so that a budget takes about as long on any board.
    std::uint64_t nodes() const { return static_cast<std::uint64_t>(positionsTried) / 4; }

    /// Whether the mover reaches `target`, if the horizon is near enough; further off, the full
    /// search is faster. The target must be neither sure, nor beyond a win in three.
    std::optional<bool> reaches(const Position<Geometry>& position, const Moves& moves,
                                int target) {
        const int cellsLeft = rules.cells() - position.discs;
        if (target > 0) {
            const int myDiscs = (cellsLeft + 3) / 2 - target;
            if (myDiscs > 4) {
                return std::nullopt;
            }
            return myDiscs == 3 ? canWin<3>(position, moves) : canWin<4>(position, moves);
        }
        const int theirDiscs = cellsLeft / 2 + target;
        if (theirDiscs > 3) {
            return std::nullopt;
        }
        return theirDiscs == 2 ? canHold<2>(position) : canHold<3>(position);
    }

    /// Whether the mover can force a four with at most `Discs` more of their own, at least 2.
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

    /// Whether the mover can keep the opponent from that.
    template <int Discs>
    bool canHold(const Position<Geometry>& position) {
        for (Set cells = position.moves; cells != 0; cells = withoutLowestCell(cells)) {
            const Position<Geometry> next = rules.after(position, lowestCell(cells));
            ++positionsTried;
            if (!canWin<Discs>(next, sideways.play(rules, next))) {
                return true;
            }
        }
        return false;
    }
};

}  // namespace connect4::search
