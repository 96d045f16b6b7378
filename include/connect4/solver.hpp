#pragma once

// Exact scores under perfect play.
//
// A score is for the player to move: 0 for a draw, scoreOfWin() for a win, and the negative of
// that for a loss. So a faster win scores higher, and so does a slower loss.

#include <connect4/game.hpp>
#include <connect4/size.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace connect4 {

/// The winner's score when the winning disc is the game's `disc`-th.
constexpr int scoreOfWin(int cells, int disc) {
    return (cells + 2 - disc) / 2;
}

/// What is proven about a score: it is from `lowest` to `highest`.
struct ScoreRange {
    int lowest = -100;
    int highest = 100;

    constexpr bool isExact() const { return lowest == highest; }

    /// Both facts together.
    constexpr ScoreRange narrowedBy(ScoreRange other) const {
        return {std::max(lowest, other.lowest), std::min(highest, other.highest)};
    }

    /// The same fact as the other player sees it.
    constexpr ScoreRange operator-() const { return {-highest, -lowest}; }

    friend constexpr bool operator==(ScoreRange, ScoreRange) = default;
};

/// When to stop short of an exact score. By default, never.
struct SearchLimits {
    /// Scores beyond this need not be told apart: {-1, 1} asks only for win, draw or loss.
    ScoreRange window = {};
    /// Look only for wins and losses within this many more discs.
    int discsAhead = std::numeric_limits<int>::max();
    /// For each position. On one thread, the same calls with the same node limits give the same
    /// results on any machine.
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
    std::stop_token stop = {};
};

/// The widest vector instructions to use, if the processor has them. Results are the same.
enum class Instructions { Portable, Avx2, Avx512 };

struct SolverOptions {
    /// 0 means one for each core, within a container's quota.
    int threads = 0;
    /// The size of the shared table, at least 1. Each thread takes 2 MB more.
    std::size_t memoryMegabytes = 64;
    /// Look up 7x6 positions of up to 12 discs instead of searching them.
    bool useBook = true;
    Instructions instructions = Instructions::Avx512;
};

/// Solves games of one size, and remembers what it has proven from call to call. It costs nothing
/// until its first search. Use it from one thread at a time.
///
/// A game of another size is std::invalid_argument; too little memory is std::runtime_error.
class Solver {
public:
    explicit Solver(Size size = {}, const SolverOptions& options = {});
    Solver(Solver&& other) noexcept;
    Solver& operator=(Solver&& other) noexcept;
    ~Solver();

    Size size() const;

    /// The exact score, however long it takes. A game already won is a loss for the player to move.
    int score(const Game& game);

    ScoreRange solve(const Game& game, const SearchLimits& limits = {});

    /// The score of playing each column, from the left; nothing for one that can't be played.
    std::vector<std::optional<ScoreRange>> solveColumns(const Game& game,
                                                        const SearchLimits& limits = {});

    /// Solves many games at once. `report` gets each one's index and result in order, as soon as
    /// it can, on any of the threads but never on two at a time. What it throws ends the call.
    void solveEach(std::span<const Game> games, const SearchLimits& limits,
                   const std::function<void(std::size_t, ScoreRange)>& report);

    /// Positions searched so far. Any thread may ask at any time.
    std::uint64_t nodes() const;

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

}  // namespace connect4
