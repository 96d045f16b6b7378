#include "solver/book.hpp"

#include <connect4/solver.hpp>

#include <gtest/gtest.h>

#include <climits>
#include <unordered_set>

#include "support/minimax.hpp"

namespace connect4::test {
namespace {

using namespace search;

void checkFrom(const Game& game, std::unordered_set<std::uint32_t>& seen) {
    if (!seen.insert(bookKey(game.board())).second) {
        return;
    }
    ASSERT_TRUE(bookScore(game)) << game.moveString();
    int best = INT_MIN;
    for (int column = 1; column <= 7 && game.moveCount() < bookDiscs; ++column) {
        if (game.canPlay(column)) {
            const Game child = game.after(column);
            if (!child.isOver()) {
                ASSERT_NO_FATAL_FAILURE(checkFrom(child, seen));
            }
            best = std::max(
                best, child.isOver() ? scoreOfWin(42, child.moveCount()) : -*bookScore(child));
        }
    }
    ASSERT_TRUE(game.moveCount() == bookDiscs || bookScore(game) == best) << game.moveString();
}

TEST(Book, HasEveryPositionAndEachDepthFollowsFromTheNext) {
    std::unordered_set<std::uint32_t> seen;
    checkFrom(Game(), seen);
    EXPECT_EQ(seen.size(), 129'498U);
}

TEST(Book, GivesThePublishedFirstMovesWithoutASearch) {
    Solver solver;
    std::vector<int> scores;
    for (const std::optional<ScoreRange>& range : solver.solveColumns(Game())) {
        scores.push_back(range->lowest);
    }
    EXPECT_EQ(scores, (std::vector{-2, -1, 0, 1, 0, -1, -2}));
    EXPECT_EQ(solver.nodes(), 0U);
}

TEST(Book, ASampleIsSolvedAgain) {
    std::mt19937 random(10);
    Solver solver({}, {.useBook = false});
    for (int trial = 0; trial < 25; ++trial) {
        const Game game = randomPosition({}, 42 - bookDiscs, random);
        EXPECT_EQ(bookScore(game), solver.score(game)) << game.moveString();
    }
}

}  // namespace
}  // namespace connect4::test
