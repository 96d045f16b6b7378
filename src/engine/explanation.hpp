#pragma once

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
    /// A win or a loss has a proof, unless the budget ran out.
    std::optional<Proof> proof = std::nullopt;
    /// A draw has moves up to the full board that all hold it, unless the budget ran out.
    std::vector<int> drawingLine = {};

    /// The position played on to the end, by the proof or the drawing line.
    Game example() const;
};

/// A side's best chance in a drawn position, and how the drawing line stops it.
struct Obstacle {
    /// The open four that has most discs of that side.
    Four four;
    /// The first cell of that four that the opponent takes.
    Cell blockedAt;
};

/// There is no obstacle if `side` has no four left to make. `draw` must have its drawing line.
std::optional<Obstacle> obstacleOf(const Explanation& draw, Side side);

}  // namespace connect4
