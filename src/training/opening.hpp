#pragma once

// How far a learner has come on the way to beating the perfect player.

#include <connect4/solver.hpp>

#include "archive/progress.hpp"

namespace connect4 {

struct OpeningCoverage {
    /// The share of likely games in which the learner knows every move of the opening.
    double share = 0;
    /// The likeliest position that they do not know. It is the empty board if they know them all.
    Game likeliestGap = {};
};

/// It follows the learner's own answers, which need not be the recommended ones.
OpeningCoverage coverageOf(Solver& solver, const OpeningRecord& record);

}  // namespace connect4
