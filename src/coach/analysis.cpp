#include "coach/analysis.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <iterator>

#include "coach/tactics.hpp"

namespace connect4 {
namespace {

using Ranges = std::vector<std::optional<ScoreRange>>;

/// In rounds with ever more nodes, so that one hard column can't take all the time.
Ranges solveInRounds(Solver& solver, const Game& game, const SearchLimits& limits) {
    SearchLimits round = limits;
    round.nodes = 20'000;
    Ranges ranges = solver.solveColumns(game, round);
    const auto isOpen = [](const std::optional<ScoreRange>& range) {
        return range && !range->isExact();
    };
    while (std::ranges::any_of(ranges, isOpen) && !limits.stop.stop_requested() &&
           std::chrono::steady_clock::now() < limits.deadline) {
        round.nodes *= 4;
        const Ranges more = solver.solveColumns(game, round);
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            if (ranges[i]) {
                ranges[i] = ranges[i]->narrowedBy(*more[i]);
            }
        }
    }
    return ranges;
}

/// The score of the position itself.
ScoreRange highestOf(const Ranges& ranges) {
    ScoreRange whole{ScoreRange().lowest, ScoreRange().lowest};
    for (const std::optional<ScoreRange>& range : ranges) {
        if (range) {
            whole = {std::max(whole.lowest, range->lowest),
                     std::max(whole.highest, range->highest)};
        }
    }
    return whole;
}

/// Once the best score is known, one more test tells whether another column has it too.
void settleTies(Solver& solver, const Game& game, SearchLimits limits, Ranges& ranges) {
    const ScoreRange best = highestOf(ranges);
    limits.window = {-best.lowest, 1 - best.lowest};
    limits.nodes *= 4;
    int column = 0;
    for (std::optional<ScoreRange>& range : ranges) {
        ++column;
        if (best.isExact() && range && !range->isExact() && range->highest == best.lowest) {
            range = range->narrowedBy(-solver.solve(game.after(column), limits));
        }
    }
}

}  // namespace

Analysis analyse(Solver& solver, const Game& game, const SearchLimits& limits) {
    assert(!game.isOver());
    const bool timed = limits.deadline != SearchLimits().deadline;
    Ranges ranges = timed ? solveInRounds(solver, game, limits) : solver.solveColumns(game, limits);
    if (limits.nodes != SearchLimits().nodes && limits.discsAhead == SearchLimits().discsAhead) {
        settleTies(solver, game, limits, ranges);
    }

    Analysis analysis;
    for (const std::optional<ScoreRange>& range : ranges) {
        analysis.columns.push_back(range ? std::optional(Verdict::of(game, *range)) : std::nullopt);
    }
    const ScoreRange whole = highestOf(ranges);
    analysis.position = Verdict::of(game, whole);
    int rivals = 0;
    int equals = 0;
    for (int column = 1; column <= game.size().columns(); ++column) {
        const std::optional<Verdict>& verdict = analysis.column(column);
        if (verdict && verdict->range.lowest == whole.lowest) {
            analysis.best.push_back(column);
        } else if (verdict) {
            rivals += verdict->range.highest > whole.lowest ? 1 : 0;
            equals += verdict->range.highest == whole.lowest ? 1 : 0;
        }
    }
    analysis.bestIsProven = whole.isExact() || (rivals == 0 && analysis.best.size() == 1);
    analysis.bestIsComplete = analysis.bestIsProven && equals == 0;
    return analysis;
}

std::vector<int> columnsFromCentre(const Game& game) {
    std::vector<int> columns;
    for (int column = 1; column <= game.size().columns(); ++column) {
        if (game.canPlay(column)) {
            columns.push_back(column);
        }
    }
    std::ranges::stable_sort(
        columns, {}, [&](int column) { return std::abs(2 * column - game.size().columns() - 1); });
    return columns;
}

std::optional<int> firstColumnReaching(Solver& solver, const Game& game,
                                       const std::vector<int>& columns, int score,
                                       SearchLimits limits) {
    limits.window = {-score, 1 - score};
    for (const int column : columns) {
        if (solver.solve(game.after(column), limits).highest <= -score) {
            return column;
        }
    }
    return std::nullopt;
}

std::vector<int> bestLine(Solver& solver, Game game, int score, const SearchLimits& limits) {
    std::vector<int> line;
    for (; !game.isOver(); score = -score) {
        // Among equals, a block reads better than giving up.
        std::vector<int> columns = winningColumns(game, opponent(game.turn()));
        std::ranges::copy(columnsFromCentre(game), std::back_inserter(columns));
        const std::optional<int> column = firstColumnReaching(solver, game, columns, score, limits);
        if (!column) {
            break;
        }
        line.push_back(*column);
        game.play(*column);
    }
    return line;
}

}  // namespace connect4
