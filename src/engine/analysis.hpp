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
    /// From the left; nothing for a full column.
    std::vector<std::optional<Verdict>> columns;
    Verdict position;
    /// The columns that are sure of the highest score, from the left. Never empty.
    std::vector<int> best;
    /// No other column can turn out better than those.
    bool bestIsProven = false;
    /// Nor as good.
    bool bestIsComplete = false;
    /// Unless the best is proven: the playable columns, the most promising first, and the estimate
    /// of each from the left. One that is proven to win or draw comes before one that isn't.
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

/// For `limits.nodes` in all, of which it spends most on whether the game can be won or held, and
/// there most on the promising columns. `played` is what is known already of one column.
Analysis analyseOnABudget(Solver& solver, const Game& game, const SearchLimits& limits,
                          std::optional<std::pair<int, ScoreRange>> played = std::nullopt);

/// Fills in the ranking, if the best is not proven.
void rankColumns(Analysis& analysis, const Game& game, const std::stop_token& stop = {});

/// Each column's score, as far as it can be proven by the deadline. They share the time.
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
