#pragma once

// The exact search: null-window alpha-beta. searchChoices() has its steps.
//
// Every function here that takes a `target` returns a bound on the mover's score: a lower bound if
// the result is at least the target, and otherwise an upper bound. The mover can't win at once and
// has a safe move.

#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "solver/history.hpp"
#include "solver/horizon.hpp"
#include "solver/moves.hpp"
#include "solver/ordering.hpp"
#include "solver/pairing.hpp"
#include "solver/position.hpp"
#include "solver/searcher.hpp"
#include "solver/table.hpp"

namespace connect4::search {

template <class Geometry, class Lanes>
class Search final : public Searcher {
public:
    Search(Size size, SharedState& shared)
        : rules_(size),
          ordering_(rules_, shared.weights),
          sideways_(rules_.geometry),
          shared_(shared),
          threadTable_(ownTable(), 0, 2),
          sharedTable_(ownTable(), 1, 2) {}

    [[gnu::flatten]] ScoreRange test(std::span<const int> columns, int target,
                                     Monitor& monitor) override {
        monitor_ = &monitor;
        stopped_ = false;
        nodesBeforeTest_ = nodes_;
        Node root{rules().positionAfter({}), {}, 0, 0};
        for (const int column : columns) {
            const Set move = landingCell(rules().geometry, root.position.occupied, column - 1);
            root = after(root, move, rules().after(root.position, move));
        }
        assert(!rules().plainRange(root.position).isExact());
        root.hash = hashOf(root.position);
        const int bound = search(root, target, true);
        const bool proven = !stopped_;
        reportNodes();
        if (!proven) {
            return {};
        }
        return bound >= target ? ScoreRange{.lowest = bound} : ScoreRange{.highest = bound};
    }

private:
    using Set = Bits<Geometry>;
    using Columns = typename Sideways<Geometry, Lanes>::Columns;
    using Moves = typename Sideways<Geometry, Lanes>::Moves;
    using Pairings = typename Sideways<Geometry, Lanes>::Pairings;
    using Memory = typename History<Geometry>::Memory;
    static constexpr bool isClassic = std::is_same_v<Geometry, ClassicGeometry>;

    /// Positions this close to the last disc that matters go in the thread's own table.
    static constexpr int discsInThreadTable = 14;
    /// Touching the shared table's pages is slow, so a small table of the thread's own stands in
    /// until a test takes this many nodes.
    static constexpr std::uint64_t nodesBeforeSharing = 150'000;
    /// About what a proof at the horizon costs.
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
    struct Queue {
        static constexpr int done = INT_MIN;

        /// The score for ordering times 16, plus the column; or `done`.
        std::array<int, Sideways<Geometry, Lanes>::maxColumns> ranks;
        /// The best bound among the other moves, which may reach the target already.
        int best;

        /// The column of the highest rank, which is then done; or -1.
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
    int search(Node node, int target, bool lookUp) {
        int sign = 1;
        while (true) {
            const Position<Geometry>& position = node.position;
            assert(position.moves != 0);
            assert((position.myThreats & rules().playableCells(position.occupied)) == 0);
            const int fastestWin = rules().winAt(position.discs + 3);
            const int fastestLoss = -rules().winAt(position.discs + 4);
            if (fastestWin < target || fastestLoss >= target) {
                return sign * (fastestWin < target ? fastestWin : fastestLoss);
            }
            if (withoutLowestCell(position.moves) != 0) {
                return sign * searchChoices(node, target, lookUp);
            }
            node = after(node, position.moves, rules().after(position, position.moves));
            if (node.position.moves == 0) {
                return sign * fastestWin;
            }
            if (const std::optional<int> proven = provenByPairing(rules(), node.position, target)) {
                return sign * *proven;
            }
            node.hash = hashOf(node.position);
            sign = -sign;
            target = 1 - target;
            lookUp = true;
        }
    }

    [[gnu::flatten, gnu::noinline]] int searchChoices(const Node& node, int target, bool lookUp) {
        assert(withoutLowestCell(node.position.moves) != 0);
        assert(node.hash == hashOf(node.position));
        const std::uint64_t nodesBefore = nodes_++;
        if (nodes_ - nodesReported_ >= nodesPerReport) {
            reportNodes();
        }
        const Position<Geometry>& position = node.position;

        // 1. Play every safe move. One that leaves no safe reply wins in two.
        const Moves moves = sideways_.play(rules(), position);
        if (moves.oneLeavesNoReply) {
            return rules().winAt(position.discs + 3);
        }
        if (const int winInThree = rules().winAt(position.discs + 5); winInThree < target) {
            return winInThree;
        }

        // 2. Look the position up, unless its parent has just done so.
        const Table<Set>& table = tableFor(position.discs, target);
        if (const auto known = lookUp ? settled(table.find(node.hash), target) : std::nullopt) {
            return *known;
        }

        // 3. Near the last disc that matters, just try the moves.
        Horizon<Geometry, Lanes> horizon{sideways_, rules()};
        if (const auto reached = horizon.reaches(position, moves, target)) {
            nodes_ += horizon.nodes();
            return remember(table, node, *reached ? target : target - 1, target, nodesAtTheHorizon);
        }

        // 4. Send for the children's entries, so that the next step hides the wait for memory.
        const Table<Set>& childTable = tableFor(position.discs + 1, target);
        const Children children = prefetchChildren(position, childTable);

        // 5. Look for a move after which it is enough to follow the opponent.
        const Pairings pairings = sideways_.planPairings(rules(), position, moves, target);
        if (const auto proven =
                sideways_.proveByPairing(rules(), position, moves, pairings, target)) {
            return *proven;
        }

        // 6. Leave out the moves that the table settles, and put the rest in order.
        const Memory memory = history_.recall(position, node.lastBit);
        Queue queue = queueMoves(node, target, moves, pairings, memory, childTable, children);

        // 7. Search them until one reaches the target.
        const int best = shared_.threaded && &childTable == &sharedTable_
                             ? searchTogether(node, target, moves, children.hashes, memory, queue)
                             : searchInOrder(node, target, moves, children.hashes, memory, queue);

        // 8. Remember what is proven.
        return stopped_ ? best : remember(table, node, best, target, nodes_ - nodesBefore);
    }

    static int remember(const Table<Set>& table, const Node& node, int bound, int target,
                        std::uint64_t cost) {
        table.add(node.hash,
                  bound >= target ? ScoreRange{.lowest = bound} : ScoreRange{.highest = bound},
                  cost);
        return bound;
    }

    Children prefetchChildren(const Position<Geometry>& position, const Table<Set>& table) const {
        Children children;
        for (Set moves = position.moves; moves != 0; moves = withoutLowestCell(moves)) {
            const int column = rules().columnOf(lowestIndex(moves));
            children.hashes[column] = Table<Set>::hashOf(rules().keyOf(
                position.theirs(), position.occupied | lowestCell(moves), position.discs + 1));
            children.lines[column] = ordering_.linesThrough(lowestIndex(moves));
            table.prefetch(children.hashes[column]);
        }
        return children;
    }

    Queue queueMoves(const Node& node, int target, const Moves& moves, const Pairings& pairings,
                     const Memory& memory, const Table<Set>& table,
                     const Children& children) const {
        const Position<Geometry>& position = node.position;
        const std::size_t kind = ordering_.kindOf(rules().cells() - position.discs, target);
        Columns scores;
        sideways_.forEachVector(rules(), position, [&](int column, auto move) {
            const Move<decltype(move)> facts{move, children.lines.load(column),
                                             moves.threats.load(column), moves.replies.load(column),
                                             pairings.opponentFours.load(column)};
            scores.store(column, ordering_.threatScore(rules(), kind, position, facts) +
                                     ordering_.template countScore<Lanes>(rules(), kind, position,
                                                                          node.lines, facts));
        });
        int failed = -rules().winAt(position.discs + 4);
        int assured = failed;
        Queue queue;
        queue.ranks.fill(Queue::done);
        for (Set cells = position.moves; cells != 0; cells = withoutLowestCell(cells)) {
            const int bit = lowestIndex(cells);
            const int column = rules().columnOf(bit);
            const int score = static_cast<int>(scores[column]) + memory.bonusOf(bit) +
                              ordering_.cellScore(kind, bit);
            const ScoreRange known = -table.find(children.hashes[column]);
            const bool fails = known.highest < target;
            assured = std::max(assured, known.lowest);
            failed = fails ? std::max(failed, known.highest) : failed;
            queue.ranks[static_cast<unsigned>(column)] = fails ? Queue::done : score * 16 + column;
        }
        queue.best = assured >= target ? assured : failed;
        return queue;
    }

    int searchInOrder(const Node& node, int target, const Moves& moves, const Columns& hashes,
                      const Memory& memory, Queue& queue) {
        int best = queue.best;
        Set failures = 0;
        for (int column = 0; best < target && !stopped_ && (column = queue.take()) >= 0;) {
            best = std::max(best, searchMove(node, target, moves, column, hashes[column], false));
            if (best >= target) {
                memory.learn(moves.cell[column], failures);
            }
            failures |= moves.cell[column];
        }
        return best;
    }

    /// As searchInOrder, but after the first move it puts off any that another thread is in.
    int searchTogether(const Node& node, int target, const Moves& moves, const Columns& hashes,
                       const Memory& memory, Queue& queue) {
        constexpr int putOff = INT_MIN / 2;
        const auto ranks = queue.ranks;
        int best = queue.best;
        Set failures = 0;
        Set alreadyPutOff = 0;
        for (int column = 0; best < target && !stopped_ && (column = queue.take()) >= 0;) {
            if (const auto known = settled(sharedTable_.find(node.hash), target)) {
                return *known;
            }
            const Set move = moves.cell[column];
            const std::uint64_t mark = Table<Set>::topBits(hashes[column]);
            std::atomic<std::uint64_t>& busy = shared_.busy[(mark >> 40) % shared_.busy.size()];
            if (failures != 0 && (alreadyPutOff & move) == 0 &&
                busy.load(std::memory_order_relaxed) == mark) {
                alreadyPutOff |= move;
                queue.ranks[static_cast<unsigned>(column)] =
                    putOff + ranks[static_cast<unsigned>(column)];
                continue;
            }
            busy.store(mark, std::memory_order_relaxed);
            best = std::max(best, searchMove(node, target, moves, column, hashes[column], true));
            busy.store(0, std::memory_order_relaxed);
            if (best >= target) {
                memory.learn(move, failures);
            }
            failures |= move;
        }
        return best;
    }

    int searchMove(const Node& node, int target, const Moves& moves, int column, Set hash,
                   bool lookUp) {
        const Set move = moves.cell[column];
        Node child =
            after(node, move,
                  rules().after(node.position, move, moves.threats[column], moves.replies[column]));
        child.hash = hash;
        return -search(child, 1 - target, lookUp);
    }

    static std::optional<int> settled(ScoreRange known, int target) {
        if (known.lowest >= target) {
            return known.lowest;
        }
        return known.highest < target ? std::optional(known.highest) : std::nullopt;
    }

    /// Without its hash.
    Node after(const Node& node, Set move, const Position<Geometry>& position) const {
        const int bit = lowestIndex(move);
        return {position, node.lines.after(ordering_.linesThrough(bit)), 0, bit};
    }

    Set hashOf(const Position<Geometry>& position) const {
        return Table<Set>::hashOf(rules().keyOf(position.mine, position.occupied, position.discs));
    }

    /// A target far from zero is about a win well before the board is full.
    const Table<Set>& tableFor(int discs, int target) const {
        return rules().cells() - std::abs(2 * target - 1) - discs <= discsInThreadTable
                   ? threadTable_
                   : sharedTable_;
    }

    [[gnu::noinline, gnu::flatten]] void reportNodes() {
        stopped_ = monitor_->shouldStop(nodes_ - nodesReported_) || stopped_;
        nodesReported_ = nodes_;
        if (nodes_ - nodesBeforeTest_ >= nodesBeforeSharing) {
            sharedTable_ = Table<Set>(shared_.table);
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
    Sideways<Geometry, Lanes> sideways_;
    History<Geometry> history_;
    SharedState& shared_;
    Table<Set> threadTable_;
    Table<Set> sharedTable_;
    Monitor* monitor_ = nullptr;
    std::uint64_t nodes_ = 0;
    std::uint64_t nodesBeforeTest_ = 0;
    std::uint64_t nodesReported_ = 0;
    bool stopped_ = false;
};

/// The search for this size, with `Lanes` where a board fits 64 bits.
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
