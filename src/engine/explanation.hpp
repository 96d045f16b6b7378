#pragma once

#include <connect4/solver.hpp>
#include <connect4/verdict.hpp>

#include <optional>
#include <vector>

#include "proof/proof.hpp"
#include "proof/threats.hpp"

namespace connect4 {

/// Why an unfinished position is won, lost or drawn, as far as that can be proven.
struct Explanation {
    Game position;
    Verdict verdict;
    /// For a win or a loss.
    std::optional<Proof> proof = std::nullopt;
    /// For a draw: moves to the full board, each of which holds it.
    std::vector<int> drawingLine = {};

    /// The position played on to the end, as the proof or the line has it.
    Game example() const;
};

Explanation explain(Solver& solver, const Game& game, const SearchLimits& limits);

/// A side's best hope in a drawn position, and what comes of it in the drawing line.
struct Obstacle {
    /// An open four with the most discs of that side.
    Four four;
    /// The first cell of it that the other side takes.
    Cell blockedAt;
};

/// Nothing if `side` has no four left to make. The draw must have its line.
std::optional<Obstacle> obstacleOf(const Explanation& draw, Side side);

}  // namespace connect4
