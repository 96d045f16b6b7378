#pragma once

// Generates and tests all the moves of a position at once, with one column in each SIMD lane. In
// the results, only the lanes of safe moves hold meaningful values.

#include <optional>
#include <type_traits>

#include "solver/lanes.hpp"
#include "solver/pairing.hpp"
#include "solver/position.hpp"

namespace connect4::search {

template <class Geometry, class Lanes>
struct SimdMoveGenerator {
    using Set = Bits<Geometry>;
    using Vector = typename Lanes::Vector;
    static constexpr int maxColumns = std::is_same_v<Geometry, ClassicGeometry> ? 7 : Size::maxSide;
    using Columns = PerColumn<Set, Lanes, maxColumns>;

    struct Moves {
        Columns cell;
        /// After the move: the mover's threats, and the opponent's safe replies.
        Columns threats;
        Columns replies;
        bool oneLeavesNoReply;
    };

    /// For each move: the fields of the Pairing by which the mover would then follow the opponent.
    struct Pairings {
        Columns reach;
        Columns leaderRows;
        Columns oddSingles;
        /// The fours that the pairing leaves to the opponent.
        Columns opponentFours;
        /// A bit for each column whose pairing is worth the full test.
        unsigned candidates;
    };

    Columns columnCells{};

    explicit SimdMoveGenerator(const Geometry& geometry) {
        for (int column = 0; column < geometry.columns(); ++column) {
            columnCells[column] = search::columnCells(geometry, column);
        }
    }

    /// Calls `visit` with the first column and the safe moves of each vector's worth of columns.
    template <class Visit>
    void forEachVector(const Rules<Geometry>& rules, const Position<Geometry>& position,
                       Visit visit) const {
        for (int column = 0; column < rules.geometry.columns(); column += Lanes::width) {
            // A vector of one or two columns often holds no move, and is worth skipping.
            if (Lanes::width > 2 ||
                ((columnCells[column] | columnCells[column + Lanes::width - 1]) & position.moves) !=
                    0) {
                visit(column, columnCells.load(column) & position.moves);
            }
        }
    }

    Moves play(const Rules<Geometry>& rules, const Position<Geometry>& position) const {
        Moves moves;
        unsigned wins = 0;
        forEachVector(rules, position, [&](int column, Vector move) {
            const Vector occupied = move | position.occupied;
            const Vector threats = rules.threatsOf(move | position.mine, occupied);
            const Vector replies = rules.safeMoves(occupied, threats);
            moves.cell.store(column, move);
            moves.threats.store(column, threats);
            moves.replies.store(column, replies);
            wins |= Lanes::zeroLanes(replies) & ~Lanes::zeroLanes(move);
        });
        moves.oneLeavesNoReply = wins != 0;
        return moves;
    }

    Pairings planPairings(const Rules<Geometry>& rules, const Position<Geometry>& position,
                          const Moves& moves, int beta) const {
        const bool oddCellsAfter = (rules.cells() - position.discs) % 2 == 0;
        Pairings pairings;
        unsigned candidates = 0;
        forEachVector(rules, position, [&](int column, Vector move) {
            const Vector occupied = move | position.occupied;
            const Pairing<Vector> pairing =
                planPairing(rules, occupied, moves.threats.load(column), oddCellsAfter);
            const Vector fours = leaderFours(rules, pairing, position.theirs());
            Vector obstacles = fours;
            if (beta > 0) {
                const Vector myFours = foursAcross(
                    rules, followerCells(rules, pairing, occupied) | move | position.mine);
                const Vector waysToWin = myFours | (pairing.reach ^ rules.emptyCells(occupied));
                obstacles |= waysToWin == 0 ? ~Vector{} : pairing.oddSingles;
            }
            candidates |= (Lanes::zeroLanes(obstacles) & ~Lanes::zeroLanes(move)) << column;
            pairings.reach.store(column, pairing.reach);
            pairings.leaderRows.store(column, pairing.leaderRows);
            pairings.oddSingles.store(column, pairing.oddSingles);
            pairings.opponentFours.store(column, fours);
        });
        pairings.candidates = candidates;
        return pairings;
    }

    /// A lower bound of at least `beta` on the score, if one of the pairings proves one.
    static std::optional<int> proveByPairing(const Rules<Geometry>& rules,
                                             const Position<Geometry>& position, const Moves& moves,
                                             const Pairings& pairings, int beta) {
        for (unsigned candidates = pairings.candidates; candidates != 0;
             candidates &= candidates - 1) {
            const int column = __builtin_ctz(candidates);
            const Set move = moves.cell[column];
            if (const auto score = provenByPairing(
                    rules,
                    {pairings.reach[column], pairings.leaderRows[column],
                     pairings.oddSingles[column]},
                    position.mine | move, position.occupied | move, position.discs + 1, beta)) {
                return score;
            }
        }
        return std::nullopt;
    }
};

}  // namespace connect4::search
