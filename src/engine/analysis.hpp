#pragma once

#include <connect4/game.hpp>
#include <connect4/solver.hpp>
#include <connect4/verdict.hpp>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "proof/tactics.hpp"

namespace connect4 {

/// What is proven about an unfinished position, for the player to move.
struct Analysis {
    /// The verdict on each column, from the left. A full column has none.
    std::vector<std::optional<Verdict>> columns;
    Verdict position;
    /// The columns with the highest proven score, from the left. There is always at least one.
    std::vector<int> best;
    /// True if no other column can turn out better than those.
    bool bestIsProven = false;
    /// True if no other column can even turn out as good.
    bool bestIsComplete = false;
    /// If the best column is not proven, `ranking` has the playable columns, first by their proven
    /// outcome and then by their estimates. `estimates` is the result of estimateColumns().
    std::vector<int> ranking;
    std::vector<int> estimates;

    const std::optional<Verdict>& column(int number) const {
        return columns.at(static_cast<std::size_t>(number - 1));
    }
};

/// A score as an outcome: -1 for a loss, 0 for a draw and 1 for a win.
constexpr int outcomeOf(int score) {
    return std::clamp(score, -1, 1);
}

/// Solves every column. If `limits` has a deadline, the columns share the time.
Analysis analyse(Solver& solver, const Game& game, const SearchLimits& limits);

/// Analyses a position with `limits.nodes` in all. Most of them go to the outcome and not to exact
/// scores, and to the most promising columns. `played` is a column whose range is known already.
Analysis analyseOnABudget(Solver& solver, const Game& game, const SearchLimits& limits,
                          std::optional<std::pair<int, ScoreRange>> played = std::nullopt);

/// Fills in the analysis's ranking, unless its best column is proven.
void rankColumns(Analysis& analysis, const Game& game, const std::stop_token& stop = {});

/// Each column's score, as far as it can be proven by the deadline. The columns share the time.
std::vector<std::optional<ScoreRange>> solveInRounds(Solver& solver, const Game& game,
                                                     const SearchLimits& limits);

/// The first of `columns` that is proven to score at least `score`, if any is within the limits.
std::optional<int> firstColumnReaching(Solver& solver, const Game& game,
                                       const std::vector<int>& columns, int score,
                                       SearchLimits limits);

/// All of `columns` that are proven to score at least `score`, in the same order.
std::vector<int> columnsReaching(Solver& solver, const Game& game, std::vector<int> columns,
                                 int score, const SearchLimits& limits);

/// Perfect moves by both sides from a position whose exact score is `score`, as far as they can be
/// proven within the limits.
std::vector<int> bestLine(Solver& solver, Game game, int score, const SearchLimits& limits);

}  // namespace connect4
