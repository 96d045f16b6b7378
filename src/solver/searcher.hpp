#pragma once

// One thread's search, behind an interface that hides the geometry and the instruction set.

#include <connect4/solver.hpp>

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>

#include "solver/ordering_weights.hpp"
#include "solver/zeroed_memory.hpp"

namespace connect4::search {

/// What the threads of one solver have in common.
struct SharedState {
    explicit SharedState(std::size_t megabytes) : table(megabytes) {}

    ZeroedMemory table;
    /// Hashes of positions that some thread is in. Only a hint: a wrong one changes no score.
    std::array<std::atomic<std::uint64_t>, 4096> busy{};
    bool threaded = false;
    OrderingWeights weights = tunedWeights;
};

class Monitor {
public:
    /// Told of the nodes searched since the last call, about every tenth of a millisecond.
    virtual bool shouldStop(std::uint64_t nodes) = 0;

protected:
    ~Monitor() = default;
};

class Searcher {
public:
    Searcher();
    virtual ~Searcher();

    /// Proves that the score after these columns is at least `target`, or that it is less, and
    /// returns that bound; or the widest range if `monitor` stops it. plainRange() must not be
    /// exact.
    virtual ScoreRange test(std::span<const int> columns, int target, Monitor& monitor) = 0;

protected:
    /// For this thread's own tables: one huge page, small enough to stay in the processor's cache.
    const ZeroedMemory& ownTable() const { return ownTable_; }

private:
    ZeroedMemory ownTable_{2};
};

/// What is known of a game's score without a search.
ScoreRange plainRange(const Game& game);

/// The widest that this processor has, up to `wanted`.
Instructions usableInstructions(Instructions wanted);

std::unique_ptr<Searcher> makeSearcher(Size size, Instructions instructions, SharedState& shared);

// Each is in a file of its own, compiled for those instructions. The caller owns the result.
Searcher* newAvx2Searcher(Size size, SharedState& shared);
Searcher* newAvx512Searcher(Size size, SharedState& shared);

}  // namespace connect4::search
