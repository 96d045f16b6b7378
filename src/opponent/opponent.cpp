// A level is how far the computer looks, and how often it has a lapse and looks less far. It never
// picks a move that it sees to be bad, so its mistakes are threats overlooked, as a person's are.

#include "opponent/opponent.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>
#include <map>

#include "engine/dice.hpp"
#include "proof/tactics.hpp"
#include "rules/solved_size.hpp"

namespace connect4 {
namespace {

/// A depth is counted in discs: 1 sees the computer's own wins, 2 the opponent's, and 3 its own
/// wins in two. These two special depths search to the end of the game.
constexpr int toTheOutcome = 100;
constexpr int toTheFastestWin = 101;

struct LevelProfile {
    int depth;
    int lapsePercent;
    int depthInALapse;
    /// A random number below this is added to each column's appeal().
    int noise;
};

// Calibrated with bench/ladder.
constexpr std::array<LevelProfile, perfectLevel> levelProfiles{{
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

/// Where nothing is proven, an estimate close to the best counts too, so that games can differ.
bool isAsGoodAsAny(const Analysis& analysis, int column) {
    if (analysis.ranking.empty()) {
        return std::ranges::count(analysis.best, column) > 0;
    }
    constexpr int margin = 10;
    const int first = analysis.ranking.front();
    const ScoreRange top = analysis.column(first)->range;
    const ScoreRange range = analysis.column(column)->range;
    const auto estimateOf = [&](int which) {
        return analysis.estimates[static_cast<std::size_t>(which - 1)];
    };
    const bool isOpen = top.lowest < 0 && top.highest > 0 && range.highest > 0;
    return column == first || (isOpen && estimateOf(column) >= estimateOf(first) - margin);
}

class MoveChooser {
public:
    MoveChooser(Engine& engine, const Game& game, const std::stop_token& stop, Dice& dice,
                int noise)
        : engine_(engine),
          game_(game),
          limits_(engine.limitsFor(game, nodesPerQuestion, stop)),
          preferred_(columnsFromCentre(game)) {
        std::map<int, int> liking;
        for (const int column : preferred_) {
            liking[column] = appeal(game, column) + dice.below(noise);
        }
        std::ranges::stable_sort(preferred_, std::greater(),
                                 [&](int column) { return liking[column]; });
    }

    /// Chooses the fastest win within `depth`, or else the best-liked column with no loss within
    /// it, or else the slowest loss.
    int byLookingAhead(int depth) {
        SearchLimits limits = limits_;
        limits.discsAhead = depth;
        const Analysis analysis = analyse(solver(), game_, limits);
        return std::ranges::max(preferred_, {}, [&](int column) {
            // The book and the table may know more than this level is meant to see.
            const Verdict& verdict = *analysis.column(column);
            if (verdict.isWinWithin((depth + 1) / 2)) {
                return verdict.range.lowest;
            }
            return verdict.isLossWithin(depth / 2) ? verdict.range.highest : 0;
        });
    }

    /// Chooses the best-liked column that keeps a win or a draw, unless there is a win within
    /// `shallowDepth`.
    int keepingTheOutcome(int shallowDepth) {
        SearchLimits limits = limits_;
        limits.discsAhead = shallowDepth;
        if (Verdict::of(game_, solver().solve(game_, limits)).isWinWithin((shallowDepth + 1) / 2)) {
            return byLookingAhead(shallowDepth);
        }
        limits = limits_;
        limits.window = {-1, 1};
        const int outcome = std::min(solver().solve(game_, limits).lowest, 1);
        const std::optional<int> column =
            outcome < 0 ? std::nullopt
                        : firstColumnReaching(solver(), game_, preferred_, outcome, limits_);
        return column ? *column : byLookingAhead(shallowDepth + 4);
    }

    int perfectly() {
        const int score = solver().solve(game_, limits_).lowest;
        if (score >= 0) {
            return firstColumnReaching(solver(), game_, preferred_, score, limits_)
                .value_or(preferred_.front());
        }
        const std::vector<int> slowest =
            columnsReaching(solver(), game_, preferred_, score, limits_);
        return slowest.empty() ? preferred_.front() : hardestOf(slowest);
    }

    /// Plays level 10 on a board that can't be solved outright, by the same analysis as a hint.
    int asWellAsCanBeProven() {
        const Analysis analysis = engine_.analyse(game_, limits_.stop);
        std::vector<int> columns = preferred_;
        std::erase_if(columns, [&](int column) { return !isAsGoodAsAny(analysis, column); });
        return analysis.position.kind == Verdict::Kind::Loss ? hardestOf(columns) : columns.front();
    }

private:
    /// Of the columns that lose most slowly, the one that leaves the fewest winning replies.
    int hardestOf(const std::vector<int>& slowest) {
        if (slowest.size() == 1) {
            return slowest.front();
        }
        // This has a budget even on 7x6, so it needs a solver that remembers no other question.
        Solver counter(game_.size(), {.threads = 1, .memoryMegabytes = 1});
        const SearchLimits quickly{.window = {0, 1}, .nodes = 20'000, .stop = limits_.stop};
        const auto mayWin = [](const std::optional<ScoreRange>& range) {
            return range && range->highest > 0;
        };
        std::map<int, std::ptrdiff_t> winningReplies;
        for (const int column : slowest) {
            winningReplies[column] =
                std::ranges::count_if(counter.solveColumns(game_.after(column), quickly), mayWin);
        }
        return std::ranges::min(slowest, {}, [&](int column) { return winningReplies[column]; });
    }

    Solver& solver() { return engine_.solverFor(game_); }

    Engine& engine_;
    const Game& game_;
    SearchLimits limits_;
    std::vector<int> preferred_;
};

}  // namespace

int Opponent::chooseMove(const Game& game, int level, const std::stop_token& stop) {
    assert(!game.isOver());
    const LevelProfile& profile = levelProfiles.at(static_cast<std::size_t>(level - 1));
    Dice dice(Dice(seed_, {games_}).next(), game.moves());
    Engine& engine = profile.depth < toTheOutcome ? booklessEngine_ : engine_;
    engine.budgetedSolverFor(game);
    MoveChooser chooser(engine, game, stop, dice, profile.noise);
    const bool lapse = dice.below(100) < profile.lapsePercent;
    const int depth = lapse ? profile.depthInALapse : profile.depth;

    // Someone who sees two threats and can stop only one still stops one.
    const std::vector<int> threats = blockingColumns(game);
    if (depth >= 2 && !threats.empty() && winningColumns(game, game.turn()).empty()) {
        return threats[static_cast<std::size_t>(dice.below(static_cast<int>(threats.size())))];
    }
    if (depth == toTheFastestWin) {
        return isSolvedExactly(game.size()) ? chooser.perfectly() : chooser.asWellAsCanBeProven();
    }
    return depth == toTheOutcome ? chooser.keepingTheOutcome(profile.depthInALapse)
                                 : chooser.byLookingAhead(depth);
}

int Opponent::chooseMove(const Game& game, FineLevel level, const std::stop_token& stop) {
    Dice dice(Dice(seed_, {games_, level.tenths}).next(), game.moves());
    if (const int whole = (level.tenths + dice.below(10)) / 10; whole > 0) {
        return chooseMove(game, whole, stop);
    }
    const std::vector<int> columns = columnsFromCentre(game);
    return columns[dice.next() % columns.size()];
}

bool Opponent::isProvenLost(const Game& game, Side side, const std::stop_token& stop) {
    const ScoreRange range = engine_.outcome(game, 10 * nodesPerQuestion, stop);
    return (side == game.turn() ? range : -range).highest < 0;
}

}  // namespace connect4
