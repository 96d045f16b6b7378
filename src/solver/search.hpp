#pragma once

// The exact search: fail-soft negamax with the null window (beta - 1, beta). searchChoices() has
// the steps of one node.
//
// Each function here that takes `beta` returns a bound on the score of the side to move, the mover.
// A result of at least beta is a lower bound (a fail high), and any other is an upper bound. In
// every position searched, the mover can't win at once, and has a safe move: one after which the
// opponent can't win at once either.
//
// There is no depth parameter, because beta sets the depth. A win with the game's d-th disc scores
// winAt(d) = (cells + 2 - d) / 2, rounded down. If beta > 0, the mover needs winAt(d) >= beta, so
// d <= cells + 2 - 2 * beta. Otherwise the opponent needs winAt(d) >= 1 - beta to refute it, so
// d <= cells + 2 * beta. Both are d <= cells + 1 - |2 * beta - 1|. That disc is the horizon: no
// later disc can change the answer. A child is searched with 1 - beta, which has the same horizon.

#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "solver/history.hpp"
#include "solver/horizon.hpp"
#include "solver/move_generator.hpp"
#include "solver/ordering.hpp"
#include "solver/pairing.hpp"
#include "solver/position.hpp"
#include "solver/searcher.hpp"
#include "solver/transposition_table.hpp"

namespace connect4::search {

template <class Geometry, class Lanes>
class Search final : public Searcher {
public:
    Search(Size size, SharedState& shared)
        : rules_(size),
          ordering_(rules_, shared.weights),
          generator_(rules_.geometry),
          shared_(shared),
          threadTable_(ownTable(), 0, 2),
          sharedTable_(ownTable(), 1, 2) {}

    [[gnu::flatten]] ScoreRange searchNullWindow(std::span<const int> columns, int beta,
                                                 Monitor& monitor) override {
        monitor_ = &monitor;
        stopped_ = false;
        nodesBeforeRoot_ = nodes_;
        Node root{rules().positionAfter({}), {}, 0, 0};
        for (const int column : columns) {
            const Set move = landingCell(rules().geometry, root.position.occupied, column - 1);
            root = after(root, move, rules().after(root.position, move));
        }
        assert(!rules().boundsWithoutSearch(root.position).isExact());
        root.hash = hashOf(root.position);
        const int bound = search(root, beta, true);
        const bool proven = !stopped_;
        reportNodes();
        if (!proven) {
            return {};
        }
        return bound >= beta ? ScoreRange{.lowest = bound} : ScoreRange{.highest = bound};
    }

private:
    using Set = Bits<Geometry>;
    using Table = TranspositionTable<Set>;
    using Generator = SimdMoveGenerator<Geometry, Lanes>;
    using Columns = typename Generator::Columns;
    using Moves = typename Generator::Moves;
    using Pairings = typename Generator::Pairings;
    using Bonuses = typename History<Geometry>::Bonuses;
    static constexpr bool isClassic = std::is_same_v<Geometry, ClassicGeometry>;

    /// Positions with at most this many discs before the horizon go in the thread's own table.
    static constexpr int discsInThreadTable = 14;
    /// Touching the shared table's pages is slow, so a small table of the thread's own stands in
    /// until a search from the root takes this many nodes.
    static constexpr std::uint64_t nodesBeforeSharing = 150'000;
    /// The work that a table entry records for a result of the horizon search.
    static constexpr std::uint64_t nodesAtTheHorizon = 4;
    static constexpr std::uint64_t nodesPerReport = 1024;

    struct Node {
        Position<Geometry> position;
        LineCounts lines;
        Set hash;
        int lastBit;
    };

    /// For each safe move: the hash of the position after it, and the lines through its cell.
    struct Children {
        Columns hashes;
        Columns lines{};
    };

    /// The moves that are still to be searched.
    struct MoveQueue {
        static constexpr int done = INT_MIN;

        /// The score for ordering times 16, plus the column; or `done`.
        std::array<int, Generator::maxColumns> ranks;
        /// The best bound that the table gave for any move. It may be a cutoff already.
        int best;

        /// Removes the highest-ranked move and returns its column, or -1 if none is left.
        int take() {
            const int rank = std::ranges::max(ranks);
            if (rank == done) {
                return -1;
            }
            ranks[static_cast<unsigned>(rank & 15)] = done;
            return rank & 15;
        }
    };

    /// Plays out forced moves, and searches from the first position that offers a choice.
    int search(Node node, int beta, bool probe) {
        int sign = 1;
        while (true) {
            const Position<Geometry>& position = node.position;
            assert(position.moves != 0);
            assert((position.myThreats & rules().playableCells(position.occupied)) == 0);
            // Mate-distance pruning. Neither side can win with its next disc, so the mover's
            // first chance is 3 plies away, and the opponent's is 4.
            const int fastestWin = rules().winAt(position.discs + 3);
            const int fastestLoss = -rules().winAt(position.discs + 4);
            if (fastestWin < beta || fastestLoss >= beta) {
                return sign * (fastestWin < beta ? fastestWin : fastestLoss);
            }
            if (withoutLowestCell(position.moves) != 0) {
                return sign * searchChoices(node, beta, probe);
            }
            node = after(node, position.moves, rules().after(position, position.moves));
            if (node.position.moves == 0) {
                return sign * fastestWin;
            }
            if (const std::optional<int> proven = provenByPairing(rules(), node.position, beta)) {
                return sign * *proven;
            }
            node.hash = hashOf(node.position);
            sign = -sign;
            beta = 1 - beta;
            probe = true;
        }
    }

    [[gnu::flatten, gnu::noinline]] int searchChoices(const Node& node, int beta, bool probe) {
        assert(withoutLowestCell(node.position.moves) != 0);
        assert(node.hash == hashOf(node.position));
        const std::uint64_t nodesBefore = nodes_++;
        if (nodes_ - nodesReported_ >= nodesPerReport) {
            reportNodes();
        }
        const Position<Geometry>& position = node.position;

        // 1. Play every safe move. One that leaves no safe reply wins in 3 plies. If there is
        // none, a win takes at least 5.
        const Moves moves = generator_.play(rules(), position);
        if (moves.oneLeavesNoReply) {
            return rules().winAt(position.discs + 3);
        }
        if (const int winInThree = rules().winAt(position.discs + 5); winInThree < beta) {
            return winInThree;
        }

        // 2. Probe the transposition table, unless the parent node has just done so.
        const Table& table = tableFor(position.discs, beta);
        if (const auto known = probe ? cutoff(table.probe(node.hash), beta) : std::nullopt) {
            return *known;
        }

        // 3. Near the horizon, search with no move ordering and no table.
        Horizon<Geometry, Lanes> horizon{generator_, rules()};
        if (const auto reached = horizon.reaches(position, moves, beta)) {
            nodes_ += horizon.nodes();
            return store(table, node, *reached ? beta : beta - 1, beta, nodesAtTheHorizon);
        }

        // 4. Prefetch the children's entries, so that the next step hides the memory latency.
        const Table& childTable = tableFor(position.discs + 1, beta);
        const Children children = prefetchChildren(position, childTable);

        // 5. Look for a move after which a pairing strategy reaches beta.
        const Pairings pairings = generator_.planPairings(rules(), position, moves, beta);
        if (const auto proven =
                generator_.proveByPairing(rules(), position, moves, pairings, beta)) {
            return *proven;
        }

        // 6. Probe the children (an enhanced transposition cutoff), and order the open moves.
        const Bonuses bonuses = history_.bonusesFor(position, node.lastBit);
        MoveQueue queue = queueMoves(node, beta, moves, pairings, bonuses, childTable, children);

        // 7. Search those moves until one causes a beta cutoff.
        const int best = shared_.threaded && &childTable == &sharedTable_
                             ? searchInParallel(node, beta, moves, children.hashes, bonuses, queue)
                             : searchInOrder(node, beta, moves, children.hashes, bonuses, queue);

        // 8. Store the bound. A search that was stopped has proven nothing.
        return stopped_ ? best : store(table, node, best, beta, nodes_ - nodesBefore);
    }

    static int store(const Table& table, const Node& node, int bound, int beta,
                     std::uint64_t cost) {
        table.store(node.hash,
                    bound >= beta ? ScoreRange{.lowest = bound} : ScoreRange{.highest = bound},
                    cost);
        return bound;
    }

    Children prefetchChildren(const Position<Geometry>& position, const Table& table) const {
        Children children;
        for (Set moves = position.moves; moves != 0; moves = withoutLowestCell(moves)) {
            const int column = rules().columnOf(lowestIndex(moves));
            children.hashes[column] = Table::hashOf(rules().keyOf(
                position.theirs(), position.occupied | lowestCell(moves), position.discs + 1));
            children.lines[column] = ordering_.linesThrough(lowestIndex(moves));
            table.prefetch(children.hashes[column]);
        }
        return children;
    }

    MoveQueue queueMoves(const Node& node, int beta, const Moves& moves, const Pairings& pairings,
                         const Bonuses& bonuses, const Table& table,
                         const Children& children) const {
        const Position<Geometry>& position = node.position;
        const std::size_t weightSet =
            ordering_.weightSetFor(rules().cells() - position.discs, beta);
        Columns scores;
        generator_.forEachVector(rules(), position, [&](int column, auto move) {
            const Move<decltype(move)> facts{move, children.lines.load(column),
                                             moves.threats.load(column), moves.replies.load(column),
                                             pairings.opponentFours.load(column)};
            scores.store(column, ordering_.threatScore(rules(), weightSet, position, facts) +
                                     ordering_.template countScore<Lanes>(
                                         rules(), weightSet, position, node.lines, facts));
        });
        int failed = -rules().winAt(position.discs + 4);
        int assured = failed;
        MoveQueue queue;
        queue.ranks.fill(MoveQueue::done);
        for (Set cells = position.moves; cells != 0; cells = withoutLowestCell(cells)) {
            const int bit = lowestIndex(cells);
            const int column = rules().columnOf(bit);
            const int score = static_cast<int>(scores[column]) + bonuses.of(bit) +
                              ordering_.cellScore(weightSet, bit);
            const ScoreRange known = -table.probe(children.hashes[column]);
            const bool fails = known.highest < beta;
            assured = std::max(assured, known.lowest);
            failed = fails ? std::max(failed, known.highest) : failed;
            queue.ranks[static_cast<unsigned>(column)] =
                fails ? MoveQueue::done : score * 16 + column;
        }
        queue.best = assured >= beta ? assured : failed;
        return queue;
    }

    int searchInOrder(const Node& node, int beta, const Moves& moves, const Columns& hashes,
                      const Bonuses& bonuses, MoveQueue& queue) {
        int best = queue.best;
        Set failures = 0;
        for (int column = 0; best < beta && !stopped_ && (column = queue.take()) >= 0;) {
            best = std::max(best, searchMove(node, beta, moves, column, hashes[column], false));
            if (best >= beta) {
                bonuses.learn(moves.cell[column], failures);
            }
            failures |= moves.cell[column];
        }
        return best;
    }

    /// Like searchInOrder(), but after the first move, any move that another thread is searching
    /// is deferred to the end (ABDADA).
    int searchInParallel(const Node& node, int beta, const Moves& moves, const Columns& hashes,
                         const Bonuses& bonuses, MoveQueue& queue) {
        constexpr int deferred = INT_MIN / 2;
        const auto ranks = queue.ranks;
        int best = queue.best;
        Set failures = 0;
        Set alreadyDeferred = 0;
        for (int column = 0; best < beta && !stopped_ && (column = queue.take()) >= 0;) {
            if (const auto known = cutoff(sharedTable_.probe(node.hash), beta)) {
                return *known;
            }
            const Set move = moves.cell[column];
            const std::uint64_t mark = Table::topBits(hashes[column]);
            std::atomic<std::uint64_t>& busy = shared_.busy[(mark >> 40) % shared_.busy.size()];
            if (failures != 0 && (alreadyDeferred & move) == 0 &&
                busy.load(std::memory_order_relaxed) == mark) {
                alreadyDeferred |= move;
                queue.ranks[static_cast<unsigned>(column)] =
                    deferred + ranks[static_cast<unsigned>(column)];
                continue;
            }
            busy.store(mark, std::memory_order_relaxed);
            best = std::max(best, searchMove(node, beta, moves, column, hashes[column], true));
            busy.store(0, std::memory_order_relaxed);
            if (best >= beta) {
                bonuses.learn(move, failures);
            }
            failures |= move;
        }
        return best;
    }

    int searchMove(const Node& node, int beta, const Moves& moves, int column, Set hash,
                   bool probe) {
        const Set move = moves.cell[column];
        Node child =
            after(node, move,
                  rules().after(node.position, move, moves.threats[column], moves.replies[column]));
        child.hash = hash;
        return -search(child, 1 - beta, probe);
    }

    /// The bound to return if `known` already lies on one side of beta.
    static std::optional<int> cutoff(ScoreRange known, int beta) {
        if (known.lowest >= beta) {
            return known.lowest;
        }
        return known.highest < beta ? std::optional(known.highest) : std::nullopt;
    }

    /// The child node. Its hash is left at 0, for the caller to set.
    Node after(const Node& node, Set move, const Position<Geometry>& position) const {
        const int bit = lowestIndex(move);
        return {position, node.lines.after(ordering_.linesThrough(bit)), 0, bit};
    }

    Set hashOf(const Position<Geometry>& position) const {
        return Table::hashOf(rules().keyOf(position.mine, position.occupied, position.discs));
    }

    /// Chooses by the number of discs that are still to come before the one at the horizon.
    const Table& tableFor(int discs, int beta) const {
        return rules().cells() - std::abs(2 * beta - 1) - discs <= discsInThreadTable
                   ? threadTable_
                   : sharedTable_;
    }

    [[gnu::noinline, gnu::flatten]] void reportNodes() {
        stopped_ = monitor_->shouldStop(nodes_ - nodesReported_) || stopped_;
        nodesReported_ = nodes_;
        if (nodes_ - nodesBeforeRoot_ >= nodesBeforeSharing) {
            sharedTable_ = Table(shared_.table);
        }
    }

    /// For 7x6 the masks are constants in the code. WebAssembly loads a vector faster than it makes
    /// one.
    const Rules<Geometry>& rules() const {
        if constexpr (isClassic && Lanes::width != 2) {
            static constexpr Rules<Geometry> classic{Size()};
            return classic;
        } else {
            return rules_;
        }
    }

    Rules<Geometry> rules_;
    Ordering<Geometry> ordering_;
    Generator generator_;
    History<Geometry> history_;
    SharedState& shared_;
    Table threadTable_;
    Table sharedTable_;
    Monitor* monitor_ = nullptr;
    std::uint64_t nodes_ = 0;
    std::uint64_t nodesBeforeRoot_ = 0;
    std::uint64_t nodesReported_ = 0;
    bool stopped_ = false;
};

/// Makes the search for this size. It uses the vectors of `Lanes` if the board fits 64 bits.
template <class Lanes>
Searcher* newSearcher(Size size, SharedState& shared) {
    if (size == Size()) {
        return new Search<ClassicGeometry, Lanes>(size, shared);
    }
    if (NarrowGeometry::fits(size)) {
        return new Search<NarrowGeometry, Lanes>(size, shared);
    }
    return new Search<WideGeometry, OneLane<WideGeometry::Bits, Lanes>>(size, shared);
}

}  // namespace connect4::search
