#pragma once

// The exact search: null-window alpha-beta. docs/solver.md explains each step.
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

#include "solver/lanes.hpp"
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
          shared_(shared),
          threadTable_(ownTable()),
          sharedTable_(threadTable_) {
        for (int column = 0; column < size.columns(); ++column) {
            columnCells_[column] = columnCells(rules_.geometry, column);
        }
    }

    [[gnu::flatten]] ScoreRange test(std::span<const int> columns, int target,
                                     Monitor& monitor) override {
        monitor_ = &monitor;
        stopped_ = false;
        nodesBeforeTest_ = nodes_;
        Node root{rules().positionAfter({}), {}, 0};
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
    using Vector = typename Lanes::Vector;
    static constexpr bool isClassic = std::is_same_v<Geometry, ClassicGeometry>;
    static constexpr int maxColumns = isClassic ? 7 : Size::maxSide;
    using Columns = PerColumn<Set, Lanes, maxColumns>;

    /// Positions this close to the last disc that matters go in the thread's own table.
    static constexpr int discsInThreadTable = 16;
    /// Touching the shared table's pages is slow, so it waits for a test that takes this many
    /// nodes.
    static constexpr std::uint64_t nodesBeforeSharing = 100'000;
    static constexpr std::uint64_t nodesPerReport = 1024;

    struct Node {
        Position<Geometry> position;
        LineCounts lines;
        Set hash;
    };

    /// What is known of each move from a node. Only the columns of safe moves mean anything.
    struct Children {
        Columns move;
        Columns threats;
        Columns replies;
        Columns hash;
        Columns opponentFours;
        Columns threatScore;
        /// The score for ordering times 16, plus the column; or `done`.
        std::array<int, maxColumns> rank;
    };
    static constexpr int done = INT_MIN;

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
        if (nodes_ % nodesPerReport == 0) {
            reportNodes();
        }
        const Position<Geometry>& position = node.position;
        Children children;
        if (findWinInTwo(position, children)) {
            return rules().winAt(position.discs + 3);
        }
        if (const int winInThree = rules().winAt(position.discs + 5); winInThree < target) {
            return winInThree;
        }
        const Table<Set>& table = tableFor(position.discs, target);
        if (const auto known = lookUp ? settled(table.find(node.hash), target) : std::nullopt) {
            return *known;
        }
        const Table<Set>& childTable = tableFor(position.discs + 1, target);
        prefetchChildren(position, childTable, children);
        if (const std::optional<int> proven = proveByPairing(position, target, children)) {
            return *proven;
        }
        int best = rankAndLookUpChildren(node, target, childTable, children);
        if (best < target) {
            best = shared_.threaded && &childTable == &sharedTable_
                       ? searchChildrenTogether(node, target, children, best)
                       : searchChildren(node, target, children, best);
        }
        if (!stopped_) {
            table.add(node.hash,
                      best >= target ? ScoreRange{.lowest = best} : ScoreRange{.highest = best},
                      nodes_ - nodesBefore);
        }
        return best;
    }

    /// Fills in each move's threats and replies. True if a move leaves the opponent no safe reply.
    bool findWinInTwo(const Position<Geometry>& position, Children& children) const {
        unsigned wins = 0;
        forEachVector(position, [&](int column, Vector move) {
            const Vector occupied = move | position.occupied;
            const Vector threats = rules().threatsOf(move | position.mine, occupied);
            const Vector replies = rules().safeMoves(occupied, threats);
            children.move.store(column, move);
            children.threats.store(column, threats);
            children.replies.store(column, replies);
            wins |= Lanes::zeroLanes(replies) & ~Lanes::zeroLanes(move);
        });
        return wins != 0;
    }

    /// The next steps hide the wait for memory.
    void prefetchChildren(const Position<Geometry>& position, const Table<Set>& table,
                          Children& children) const {
        for (Set moves = position.moves; moves != 0; moves = withoutLowestCell(moves)) {
            const Set hash = Table<Set>::hashOf(rules().keyOf(
                position.theirs(), position.occupied | lowestCell(moves), position.discs + 1));
            children.hash[rules().columnOf(lowestIndex(moves))] = hash;
            table.prefetch(hash);
        }
    }

    /// Looks for a move after which following the opponent reaches the target. A quick test on all
    /// moves picks those worth the full one. Also fills in the threat scores, from the same sets.
    std::optional<int> proveByPairing(const Position<Geometry>& position, int target,
                                      Children& children) const {
        const int cellsLeft = rules().cells() - position.discs;
        Columns reach;
        Columns leaderRows;
        Columns loose;
        unsigned hopeful = 0;
        forEachVector(position, [&](int column, Vector move) {
            const Vector occupied = move | position.occupied;
            const Vector threats = children.threats.load(column);
            const Pairing<Vector> pairing =
                planPairing(rules(), occupied, threats, cellsLeft % 2 == 0);
            const Vector fours =
                foursAcross(rules(), (pairing.reach & pairing.leaderRows) | position.theirs());
            Vector obstacles = fours;
            if (target > 0) {
                const Vector myFours = foursAcross(
                    rules(), followerCells(rules(), pairing, occupied) | move | position.mine);
                const Vector waysToWin = myFours | (pairing.reach ^ rules().emptyCells(occupied));
                obstacles |= waysToWin == 0 ? ~Vector{} : pairing.loose;
            }
            hopeful |= (Lanes::zeroLanes(obstacles) & ~Lanes::zeroLanes(move)) << column;
            reach.store(column, pairing.reach);
            leaderRows.store(column, pairing.leaderRows);
            loose.store(column, pairing.loose);
            children.opponentFours.store(column, fours);
            children.threatScore.store(
                column, ordering_.threatScore(rules(), ordering_.kindOf(cellsLeft, target),
                                              position, move, threats, fours));
        });
        for (; hopeful != 0; hopeful &= hopeful - 1) {
            const int column = __builtin_ctz(hopeful);
            const Set move = children.move[column];
            if (const auto score = provenByPairing(
                    rules(), {reach[column], leaderRows[column], loose[column]},
                    position.mine | move, position.occupied | move, position.discs + 1, target)) {
                return score;
            }
        }
        return std::nullopt;
    }

    /// Ranks the moves that the table doesn't rule out. Returns the best bound among those that it
    /// settles, which may reach the target already.
    int rankAndLookUpChildren(const Node& node, int target, const Table<Set>& table,
                              Children& children) const {
        const Position<Geometry>& position = node.position;
        const std::size_t kind = ordering_.kindOf(rules().cells() - position.discs, target);
        int failed = -rules().winAt(position.discs + 4);
        int assured = failed;
        children.rank.fill(done);
        for (Set moves = position.moves; moves != 0; moves = withoutLowestCell(moves)) {
            const int bit = lowestIndex(moves);
            const int column = rules().columnOf(bit);
            const int score =
                static_cast<int>(children.threatScore[column]) +
                ordering_.countScore(rules(), kind, position, node.lines, bit,
                                     children.threats[column], children.replies[column],
                                     children.opponentFours[column]);
            const ScoreRange known = -table.find(children.hash[column]);
            const bool fails = known.highest < target;
            assured = std::max(assured, known.lowest);
            failed = fails ? std::max(failed, known.highest) : failed;
            children.rank[static_cast<unsigned>(column)] = fails ? done : score * 16 + column;
        }
        return assured >= target ? assured : failed;
    }

    int searchChildren(const Node& node, int target, Children& children, int best) {
        for (int column = 0; best < target && !stopped_ && (column = takeBest(children)) >= 0;) {
            best = std::max(best, searchChild(node, target, children, column, false));
        }
        return best;
    }

    /// As searchChildren, but after the first move it puts off any that another thread is in.
    int searchChildrenTogether(const Node& node, int target, Children& children, int best) {
        constexpr int putOff = INT_MIN / 2;
        bool first = true;
        const std::array<int, maxColumns> ranks = children.rank;
        unsigned alreadyPutOff = 0;
        for (int column = 0; best < target && !stopped_ && (column = takeBest(children)) >= 0;
             first = false) {
            if (const auto known = settled(sharedTable_.find(node.hash), target)) {
                return *known;
            }
            const std::uint64_t mark = Table<Set>::topBits(children.hash[column]);
            std::atomic<std::uint64_t>& busy = shared_.busy[(mark >> 40) % shared_.busy.size()];
            if (!first && (alreadyPutOff >> column & 1) == 0 &&
                busy.load(std::memory_order_relaxed) == mark) {
                alreadyPutOff |= 1U << column;
                children.rank[static_cast<unsigned>(column)] =
                    putOff + ranks[static_cast<unsigned>(column)];
                continue;
            }
            busy.store(mark, std::memory_order_relaxed);
            best = std::max(best, searchChild(node, target, children, column, true));
            busy.store(0, std::memory_order_relaxed);
        }
        return best;
    }

    int searchChild(const Node& node, int target, const Children& children, int column,
                    bool lookUp) {
        const Set move = children.move[column];
        Node child = after(
            node, move,
            rules().after(node.position, move, children.threats[column], children.replies[column]));
        child.hash = children.hash[column];
        return -search(child, 1 - target, lookUp);
    }

    /// The column of the highest rank, which is then done; or -1.
    static int takeBest(Children& children) {
        const int rank = std::ranges::max(children.rank);
        if (rank == done) {
            return -1;
        }
        children.rank[static_cast<unsigned>(rank & 15)] = done;
        return rank & 15;
    }

    static std::optional<int> settled(ScoreRange known, int target) {
        if (known.lowest >= target) {
            return known.lowest;
        }
        return known.highest < target ? std::optional(known.highest) : std::nullopt;
    }

    /// Calls `visit` with the first column and the safe moves of each vector's worth of columns.
    template <class Visit>
    void forEachVector(const Position<Geometry>& position, Visit visit) const {
        for (int column = 0; column < rules().geometry.columns(); column += Lanes::width) {
            const Vector move = columnCells_.load(column) & position.moves;
            if (Lanes::width > 1 || Lanes::zeroLanes(move) == 0) {
                visit(column, move);
            }
        }
    }

    /// Without its hash.
    Node after(const Node& node, Set move, const Position<Geometry>& position) const {
        return {position, node.lines.after(ordering_.linesThrough(lowestIndex(move))), 0};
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

    /// For 7x6 the masks are constants in the code.
    const Rules<Geometry>& rules() const {
        if constexpr (isClassic) {
            static constexpr Rules<Geometry> classic{Size()};
            return classic;
        } else {
            return rules_;
        }
    }

    Rules<Geometry> rules_;
    Ordering<Geometry> ordering_;
    Columns columnCells_{};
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
