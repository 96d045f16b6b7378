#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <vector>

#include "engine/analysis.hpp"
#include "engine/lead.hpp"

namespace connect4 {

/// A best move and why.
struct Hint {
    /// The first of these that is true.
    enum class Reason {
        Wins,
        Blocks,
        KeepsTheWin,
        OnlyDraw,
        HoldsTheDraw,
        ResistsLongest,
        /// Nothing is proven; it is the column with the best estimate.
        LooksSafest,
    };

    int column = 0;
    Reason reason = Reason::LooksSafest;
    /// Of that column.
    Verdict verdict;
    /// Other columns that are proven to have the same score.
    std::vector<int> equals;
    /// Of the position after the column, where that is won or lost and the proof is near.
    std::optional<Proof> proof;
};

/// As much of a hint as is to be told.
struct HintStep {
    enum class Kind { Nudge, Column, Reason };

    Hint hint;
    Kind kind = Kind::Nudge;
    bool isForAChild = false;

    static Kind after(Kind kind) { return kind == Kind::Nudge ? Kind::Column : Kind::Reason; }
};

/// `analysis` is that of `game`.
Hint hintFor(const Game& game, const Analysis& analysis);

/// The same with its proof.
Hint provenHint(Solver& solver, const Game& game, const Analysis& analysis,
                const SearchLimits& limits, Pace pace = Pace::Simplest);

}  // namespace connect4
