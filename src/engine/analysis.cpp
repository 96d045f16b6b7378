#include "engine/analysis.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <iterator>
#include <tuple>

#include "engine/estimate.hpp"
#include "proof/tactics.hpp"

namespace connect4 {
namespace {

using Ranges = std::vector<std::optional<ScoreRange>>;

/// The range of the position's own score, which is the highest of its columns'.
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

Analysis summaryOf(const Game& game, const Ranges& ranges) {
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

/// The playable columns by what is proven of their outcome, and then by their estimates.
std::vector<int> rankingOf(const Game& game, const Ranges& ranges,
                           const std::vector<int>& estimates) {
    std::vector<int> columns = columnsFromCentre(game);
    std::ranges::stable_sort(columns, std::greater(), [&](int column) {
        const auto index = static_cast<std::size_t>(column - 1);
        const ScoreRange range = *ranges[index];
        const bool isDecided = range.lowest > 0 || range.highest < 0;
        return std::tuple(outcomeOf(range.lowest), outcomeOf(range.highest),
                          isDecided ? range.lowest : 0, estimates[index]);
    });
    return columns;
}

/// Searches in rounds with ever more nodes, until no column could have a better outcome than the
/// best so far. The more promising a column is, the more nodes it gets.
void settleOutcome(Solver& solver, const Game& game, SearchLimits limits,
                   const std::vector<int>& estimates, Ranges& ranges) {
    const std::uint64_t end = solver.nodes() + limits.nodes;
    for (std::uint64_t nodes = 50'000; solver.nodes() < end && !limits.stop.stop_requested();
         nodes *= 2) {
        std::uint64_t place = 0;
        for (const int column : rankingOf(game, ranges, estimates)) {
            ScoreRange& range = *ranges[static_cast<std::size_t>(column - 1)];
            const int sure = outcomeOf(highestOf(ranges).lowest);
            if (outcomeOf(range.highest) > sure && solver.nodes() < end) {
                limits.window = {-1, -sure};
                limits.nodes = std::min(nodes / ++place, end - solver.nodes());
                range = range.narrowedBy(-solver.solve(game.after(column), limits));
            }
        }
        if (place == 0) {
            return;
        }
    }
}

void narrow(Ranges& ranges, const Ranges& more) {
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        if (ranges[i]) {
            ranges[i] = ranges[i]->narrowedBy(*more[i]);
        }
    }
}

}  // namespace

// It searches in rounds with ever more nodes, so that one hard column can't take all the time.
Ranges solveInRounds(Solver& solver, const Game& game, const SearchLimits& limits) {
    SearchLimits round = limits;
    round.nodes = 20'000;
    Ranges ranges = solver.solveColumns(game, round);
    const auto isOpen = [&](const std::optional<ScoreRange>& range) {
        return range && std::max(range->lowest, limits.window.lowest) <
                            std::min(range->highest, limits.window.highest);
    };
    while (std::ranges::any_of(ranges, isOpen) && !limits.stop.stop_requested() &&
           std::chrono::steady_clock::now() < limits.deadline) {
        round.nodes *= 4;
        narrow(ranges, solver.solveColumns(game, round));
    }
    return ranges;
}

Analysis analyse(Solver& solver, const Game& game, const SearchLimits& limits) {
    assert(!game.isOver());
    const bool timed = limits.deadline != SearchLimits().deadline;
    Ranges ranges = timed ? solveInRounds(solver, game, limits) : solver.solveColumns(game, limits);
    if (limits.nodes != SearchLimits().nodes && limits.discsAhead == SearchLimits().discsAhead) {
        settleTies(solver, game, limits, ranges);
    }
    return summaryOf(game, ranges);
}

Analysis analyseOnABudget(Solver& solver, const Game& game, const SearchLimits& limits,
                          std::optional<std::pair<int, ScoreRange>> played) {
    assert(!game.isOver());
    const std::uint64_t end = solver.nodes() + limits.nodes;
    const auto columns = static_cast<std::uint64_t>(game.size().columns());
    const auto allowing = [&](std::uint64_t nodes) {
        return SearchLimits{.nodes = std::max<std::uint64_t>(nodes, 1), .stop = limits.stop};
    };
    const auto nodesLeft = [&] { return end - std::min(solver.nodes(), end); };

    // A quick look settles most positions, and shows the columns that lose soon.
    Ranges ranges = solver.solveColumns(
        game, allowing(std::min<std::uint64_t>(limits.nodes / columns, 30'000)));
    if (played) {
        std::optional<ScoreRange>& range = ranges[static_cast<std::size_t>(played->first - 1)];
        range = range->narrowedBy(played->second);
    }
    std::vector<int> estimates;
    if (const ScoreRange whole = highestOf(ranges);
        outcomeOf(whole.lowest) != outcomeOf(whole.highest)) {
        estimates = estimateColumns(game, limits.stop);
        settleOutcome(solver, game, allowing(nodesLeft()), estimates, ranges);
    }
    // Some of the remaining nodes go to exact scores, which matter less in the review of a game.
    const SearchLimits rest =
        allowing(std::min(nodesLeft(), limits.nodes / (played ? 30 : 3)) / columns);
    narrow(ranges, solver.solveColumns(game, rest));
    settleTies(solver, game, allowing(rest.nodes / 4), ranges);

    Analysis analysis = summaryOf(game, ranges);
    analysis.estimates = estimates;
    return analysis;
}

void rankColumns(Analysis& analysis, const Game& game, const std::stop_token& stop) {
    if (analysis.bestIsProven) {
        return;
    }
    if (analysis.estimates.empty()) {
        analysis.estimates = estimateColumns(game, stop);
    }
    Ranges ranges;
    for (const std::optional<Verdict>& verdict : analysis.columns) {
        ranges.push_back(verdict ? std::optional(verdict->range) : std::nullopt);
    }
    analysis.ranking = rankingOf(game, ranges, analysis.estimates);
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

std::vector<int> columnsReaching(Solver& solver, const Game& game, std::vector<int> columns,
                                 int score, const SearchLimits& limits) {
    std::erase_if(columns, [&](int column) {
        return !firstColumnReaching(solver, game, {column}, score, limits);
    });
    return columns;
}

std::vector<int> bestLine(Solver& solver, Game game, int score, const SearchLimits& limits) {
    std::vector<int> line;
    for (; !game.isOver(); score = -score) {
        // Among equally good moves a block comes first, because any other looks like giving up.
        std::vector<int> columns = blockingColumns(game);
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
