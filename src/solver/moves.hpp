#pragma once

// What the search works out about all the moves of a position at once, a column to a vector lane.
// Each step takes the results of those before it. Only the columns of safe moves mean anything.

#include <optional>
#include <type_traits>

#include "solver/lanes.hpp"
#include "solver/pairing.hpp"
#include "solver/position.hpp"

namespace connect4::search {

template <class Geometry, class Lanes>
struct Sideways {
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

    /// After each move: the plan by which the mover would follow the opponent.
    struct Pairings {
        Columns reach;
        Columns leaderRows;
        Columns loose;
        /// Those that the plan leaves to the opponent.
        Columns opponentFours;
        /// A bit for each column whose plan passes a quick test.
        unsigned hopeful;
    };

    Columns columnCells{};

    explicit Sideways(const Geometry& geometry) {
        for (int column = 0; column < geometry.columns(); ++column) {
            columnCells[column] = search::columnCells(geometry, column);
        }
    }

    /// Calls `visit` with the first column and the safe moves of each vector's worth of columns.
    template <class Visit>
    void forEachVector(const Rules<Geometry>& rules, const Position<Geometry>& position,
                       Visit visit) const {
        for (int column = 0; column < rules.geometry.columns(); column += Lanes::width) {
            // One or two columns often have no move between them.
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
                          const Moves& moves, int target) const {
        const bool oddCellsAfter = (rules.cells() - position.discs) % 2 == 0;
        Pairings pairings;
        unsigned hopeful = 0;
        forEachVector(rules, position, [&](int column, Vector move) {
            const Vector occupied = move | position.occupied;
            const Pairing<Vector> pairing =
                planPairing(rules, occupied, moves.threats.load(column), oddCellsAfter);
            const Vector fours = leaderFours(rules, pairing, position.theirs());
            Vector obstacles = fours;
            if (target > 0) {
                const Vector myFours = foursAcross(
                    rules, followerCells(rules, pairing, occupied) | move | position.mine);
                const Vector waysToWin = myFours | (pairing.reach ^ rules.emptyCells(occupied));
                obstacles |= waysToWin == 0 ? ~Vector{} : pairing.loose;
            }
            hopeful |= (Lanes::zeroLanes(obstacles) & ~Lanes::zeroLanes(move)) << column;
            pairings.reach.store(column, pairing.reach);
            pairings.leaderRows.store(column, pairing.leaderRows);
            pairings.loose.store(column, pairing.loose);
            pairings.opponentFours.store(column, fours);
        });
        pairings.hopeful = hopeful;
        return pairings;
    }

    /// A score of at least `target` that one of the plans is sure of, if there is one.
    static std::optional<int> proveByPairing(const Rules<Geometry>& rules,
                                             const Position<Geometry>& position, const Moves& moves,
                                             const Pairings& pairings, int target) {
        for (unsigned hopeful = pairings.hopeful; hopeful != 0; hopeful &= hopeful - 1) {
            const int column = __builtin_ctz(hopeful);
            const Set move = moves.cell[column];
            if (const auto score = provenByPairing(
                    rules,
                    {pairings.reach[column], pairings.leaderRows[column], pairings.loose[column]},
                    position.mine | move, position.occupied | move, position.discs + 1, target)) {
                return score;
            }
        }
        return std::nullopt;
    }
};

}  // namespace connect4::search
