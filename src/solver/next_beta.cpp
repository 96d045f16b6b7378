#include "solver/next_beta.hpp"

#include <algorithm>

namespace connect4::search {
namespace {

/// A beta far from 0 has a near horizon, so its search is cheap. This returns the next such beta,
/// three scores nearer to a draw on the side that is less explored. It returns none once a win of
/// `slowestWin` or better, and a loss of `slowestLoss` or worse, are both ruled out.
std::optional<int> shallowBeta(ScoreRange known, int slowestWin, int slowestLoss) {
    constexpr int step = 3;
    const bool mayWin = known.highest >= slowestWin;
    const bool mayLose = known.lowest <= slowestLoss;
    if (mayWin && (!mayLose || known.highest >= -known.lowest)) {
        return std::max(known.highest + 1 - step, slowestWin);
    }
    return mayLose ? std::optional(std::min(known.lowest + step, slowestLoss + 1)) : std::nullopt;
}

}  // namespace

std::optional<int> nextBeta(const Game& game, ScoreRange known, const SearchLimits& limits) {
    const int lowest = std::max(known.lowest, limits.window.lowest);
    const int highest = std::min(known.highest, limits.window.highest);
    if (lowest >= highest) {
        return std::nullopt;
    }
    const int cells = game.size().cells();
    const int cellsLeft = cells - game.moveCount();
    if (limits.discsAhead < cellsLeft) {
        const int myDiscs = (limits.discsAhead + 1) / 2;
        const int theirDiscs = limits.discsAhead / 2;
        const int slowestWin = scoreOfWin(cells, game.moveCount() + 2 * myDiscs - 1);
        const int slowestLoss = -scoreOfWin(cells, game.moveCount() + 2 * theirDiscs);
        if (known.lowest < slowestWin && known.highest > slowestLoss) {
            return shallowBeta(known, slowestWin, slowestLoss);
        }
    } else if (known.lowest <= 0 && known.highest >= 0) {
        // Nearer to a draw than this, the searches stop being cheap.
        const int slowest = std::min(cells / 4, 10);
        if (const std::optional<int> beta = shallowBeta(known, slowest, -slowest)) {
            return beta;
        }
    }
    // Step outwards from a draw. Proving a win is cheap, and only the last search must refute one.
    return std::clamp(cellsLeft % 2 == 0 ? 1 : 0, lowest + 1, highest);
}

}  // namespace connect4::search
