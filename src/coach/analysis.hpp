#pragma once

#include <connect4/game.hpp>
#include <connect4/solver.hpp>
#include <connect4/verdict.hpp>

#include <optional>
#include <vector>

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

    const std::optional<Verdict>& column(int number) const {
        return columns.at(static_cast<std::size_t>(number - 1));
    }
};

/// Given a deadline, it shares the time between the columns.
Analysis analyse(Solver& solver, const Game& game, const SearchLimits& limits);

/// The playable columns, those nearest the centre first.
std::vector<int> columnsFromCentre(const Game& game);

/// The first of `columns` that is proven to score at least `score`, if any is within the limits.
std::optional<int> firstColumnReaching(Solver& solver, const Game& game,
                                       const std::vector<int>& columns, int score,
                                       SearchLimits limits);

/// Perfect moves by both sides from a position whose exact score is `score`, as far as they can be
/// proven within the limits.
std::vector<int> bestLine(Solver& solver, Game game, int score, const SearchLimits& limits);

}  // namespace connect4
