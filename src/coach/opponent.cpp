// A level is how far the computer looks, and how often it has a lapse and looks less far. It never
// picks a move that it sees to be bad, so its mistakes are threats overlooked, as a person's are.

#include "coach/opponent.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <functional>

#include "coach/dice.hpp"
#include "coach/tactics.hpp"
#include "players/level.hpp"

namespace connect4 {
namespace {

/// Sight is counted in discs: 1 sees its own wins, 2 the opponent's, 3 its own wins in two.
constexpr int toTheOutcome = 100;
constexpr int toTheFastestWin = 101;

struct Temperament {
    int sight;
    int lapsePercent;
    int sightInALapse;
    /// How much chance is added to a column's appeal.
    int whim;
};

// Calibrated with bench/ladder.
constexpr std::array<Temperament, perfectLevel> temperaments{{
    {2, 85, 1, 300},
    {2, 35, 1, 80},
    {2, 10, 1, 40},
    {4, 40, 2, 30},
    {6, 20, 3, 20},
    {10, 20, 4, 14},
    {toTheOutcome, 56, 8, 14},
    {toTheOutcome, 30, 10, 14},
    {toTheOutcome, 10, 12, 14},
    {toTheFastestWin, 0, 0, 14},
}};

constexpr std::uint64_t nodesPerQuestion = 120'000;

class Decision {
public:
    Decision(Solver& solver, const Game& game, const std::stop_token& stop, Dice& dice, int whim)
        : solver_(solver),
          game_(game),
          limits_(Coach::limitsFor(game, nodesPerQuestion, stop)),
          preferred_(columnsFromCentre(game)) {
        std::array<int, Size::maxSide + 1> liking{};
        for (const int column : preferred_) {
            liking.at(static_cast<std::size_t>(column)) = appeal(game, column) + dice.below(whim);
        }
        std::ranges::stable_sort(preferred_, std::greater(), [&](int column) {
            return liking.at(static_cast<std::size_t>(column));
        });
    }

    /// The fastest win in sight; else the best-liked column with no loss in sight; else the slowest
    /// loss.
    int byLookingAhead(int sight) {
        SearchLimits limits = limits_;
        limits.discsAhead = sight;
        const Analysis analysis = analyse(solver_, game_, limits);
        return std::ranges::max(preferred_, {}, [&](int column) {
            // The book and the table may know more than this level is meant to see.
            const Verdict& verdict = *analysis.column(column);
            if (verdict.isWinWithin((sight + 1) / 2)) {
                return verdict.range.lowest;
            }
            return verdict.isLossWithin(sight / 2) ? verdict.range.highest : 0;
        });
    }

    /// The best-liked column that keeps a win or a draw, unless a win is in plain sight.
    int keepingTheOutcome(int plainSight) {
        SearchLimits limits = limits_;
        limits.discsAhead = plainSight;
        if (Verdict::of(game_, solver_.solve(game_, limits)).isWinWithin((plainSight + 1) / 2)) {
            return byLookingAhead(plainSight);
        }
        limits = limits_;
        limits.window = {-1, 1};
        const int outcome = std::min(solver_.solve(game_, limits).lowest, 1);
        const std::optional<int> column =
            outcome < 0 ? std::nullopt
                        : firstColumnReaching(solver_, game_, preferred_, outcome, limits_);
        return column ? *column : byLookingAhead(plainSight + 4);
    }

    int perfectly() {
        const ScoreRange range = solver_.solve(game_, limits_);
        std::optional<int> column;
        if (range.isExact()) {
            column = range.lowest < 0
                         ? hardestResistance(range.lowest)
                         : firstColumnReaching(solver_, game_, preferred_, range.lowest, limits_);
        }
        return column ? *column : byLookingAhead(INT_MAX - 1);
    }

private:
    /// Of the columns that lose most slowly, the one that leaves the fewest winning replies.
    std::optional<int> hardestResistance(int score) {
        std::vector<int> slowest = preferred_;
        std::erase_if(slowest, [&](int column) {
            return !firstColumnReaching(solver_, game_, {column}, score, limits_);
        });
        if (slowest.size() < 2) {
            return slowest.empty() ? std::nullopt : std::optional(slowest.front());
        }
        // This has a budget even on 7x6, so it needs a solver that remembers no other question.
        Solver counter(game_.size(), {.threads = 1, .memoryMegabytes = 1});
        const SearchLimits quickly{.window = {0, 1}, .nodes = 20'000, .stop = limits_.stop};
        std::vector<std::pair<std::ptrdiff_t, int>> replies;
        for (const int column : slowest) {
            const auto mayWin = [](const std::optional<ScoreRange>& range) {
                return range && range->highest > 0;
            };
            replies.emplace_back(
                std::ranges::count_if(counter.solveColumns(game_.after(column), quickly), mayWin),
                column);
        }
        return std::ranges::min(replies, {}, [](const auto& entry) { return entry.first; }).second;
    }

    Solver& solver_;
    const Game& game_;
    SearchLimits limits_;
    std::vector<int> preferred_;
};

}  // namespace

int Opponent::chooseMove(const Game& game, int level, const std::stop_token& stop) {
    assert(!game.isOver());
    const Temperament& temperament = temperaments.at(static_cast<std::size_t>(level - 1));
    Dice dice(Dice(seed_, {games_}).next(), game.moves());
    Decision decision(coach_.budgetedSolverFor(game), game, stop, dice, temperament.whim);
    const bool lapse = dice.below(100) < temperament.lapsePercent;
    const int sight = lapse ? temperament.sightInALapse : temperament.sight;

    // Someone who sees two threats and can stop only one still stops one.
    const std::vector<int> threats = winningColumns(game, opponent(game.turn()));
    if (sight >= 2 && !threats.empty() && winningColumns(game, game.turn()).empty()) {
        return threats[static_cast<std::size_t>(dice.below(static_cast<int>(threats.size())))];
    }
    if (sight == toTheFastestWin) {
        return decision.perfectly();
    }
    return sight == toTheOutcome ? decision.keepingTheOutcome(temperament.sightInALapse)
                                 : decision.byLookingAhead(sight);
}

bool Opponent::isProvenLost(const Game& game, Side side, const std::stop_token& stop) {
    SearchLimits limits = Coach::limitsFor(game, 10 * nodesPerQuestion, stop);
    limits.window = {-1, 1};
    const ScoreRange range = coach_.budgetedSolverFor(game).solve(game, limits);
    return (side == game.turn() ? range : -range).highest < 0;
}

}  // namespace connect4
