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
    /// Hashes of the positions that threads are searching now. A wrong entry changes no score.
    std::array<std::atomic<std::uint64_t>, 4096> busy{};
    bool threaded = false;
    OrderingWeights weights = tunedWeights;
};

class Monitor {
public:
    /// The search calls this about every 0.1 ms, with the nodes searched since the last call.
    virtual bool shouldStop(std::uint64_t nodes) = 0;

protected:
    ~Monitor() = default;
};

class Searcher {
public:
    Searcher();
    virtual ~Searcher();

    /// Proves that the score after these columns is at least `beta`, or that it is less, and
    /// returns that bound; or the widest range if `monitor` stops it. boundsWithoutSearch() must
    /// not be exact.
    virtual ScoreRange searchNullWindow(std::span<const int> columns, int beta,
                                        Monitor& monitor) = 0;

protected:
    /// The memory of this thread's own tables: one huge page, small enough to stay in the
    /// processor's cache.
    const ZeroedMemory& ownTable() const { return ownTable_; }

private:
    ZeroedMemory ownTable_{2};
};

/// The bounds on a game's score that follow from the next two plies.
ScoreRange boundsWithoutSearch(const Game& game);

/// The widest instruction set that this processor has, up to `wanted`.
Instructions usableInstructions(Instructions wanted);

std::unique_ptr<Searcher> makeSearcher(Size size, Instructions instructions, SharedState& shared);

// Each of these has a file that is compiled for its instruction set. The caller owns the result.
Searcher* newAvx2Searcher(Size size, SharedState& shared);
Searcher* newAvx512Searcher(Size size, SharedState& shared);

}  // namespace connect4::search
