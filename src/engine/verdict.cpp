#include <connect4/verdict.hpp>

#include <cassert>

namespace connect4 {

Verdict Verdict::of(const Game& game, ScoreRange range) {
    assert(range.lowest <= range.highest);
    const int cells = game.size().cells();
    // Each disc more that the winner needs takes one off the score.
    if (range.lowest > 0) {
        return {Kind::Win, scoreOfWin(cells, game.moveCount() + 1) - range.lowest + 1, range};
    }
    if (range.highest < 0) {
        return {Kind::Loss, scoreOfWin(cells, game.moveCount() + 2) + range.highest + 1, range};
    }
    return {range.isExact() ? Kind::Draw : Kind::Unknown, 0, range};
}

}  // namespace connect4
