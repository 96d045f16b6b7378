#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <vector>

#include "engine/analysis.hpp"
#include "engine/lead.hpp"

namespace connect4 {

/// A best move, and the reason for it.
struct Hint {
    /// A hint has the first of these reasons that applies.
    enum class Reason {
        Wins,
        Blocks,
        KeepsTheWin,
        OnlyDraw,
        HoldsTheDraw,
        ResistsLongest,
        /// Nothing is proven, and the column has the best estimate.
        LooksSafest,
    };

    int column = 0;
    Reason reason = Reason::LooksSafest;
    /// The verdict on playing `column`.
    Verdict verdict;
    /// Other columns that are proven to have the same score.
    std::vector<int> equals;
    /// Why the position after the column is won or lost, if that has a short proof.
    std::optional<Proof> proof;
    /// True if `column` avoids a trap: some other column loses to the opponent's second disc.
    bool avoidsTrap = false;
};

/// A hint is given in three steps, each of which tells more than the one before.
struct HintStep {
    enum class Kind { Nudge, Column, Reason };

    Hint hint;
    Kind kind = Kind::Nudge;
    bool isForAChild = false;

    static Kind after(Kind kind) { return kind == Kind::Nudge ? Kind::Column : Kind::Reason; }
};

/// The hint, without a proof. `analysis` must be the analysis of `game`.
Hint hintFor(const Game& game, const Analysis& analysis);

/// The hint with its proof, which takes a search.
Hint provenHint(Solver& solver, const Game& game, const Analysis& analysis,
                const SearchLimits& limits, Pace pace = Pace::Simplest);

}  // namespace connect4
