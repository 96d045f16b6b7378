#include "solver/book.hpp"

#include <connect4/solver.hpp>

#include <gtest/gtest.h>

#include <climits>
#include <stdexcept>

#include "solver/cores.hpp"
#include "support/files.hpp"
#include "support/minimax.hpp"

namespace connect4::test {
namespace {

using namespace search;

/// Returns how many positions with a slot it has found, from this one on.
int checkFrom(const ClassicPosition& position, std::vector<bool>& seen) {
    if (position.discs % 2 == 0) {
        const std::size_t slot = bookSlot(position);
        if (seen[slot]) {
            return 0;
        }
        seen[slot] = true;
    }
    int count = 1 - position.discs % 2;
    int best = INT_MIN;
    for (int column = 0; column < 7 && position.discs < bookDiscs; ++column) {
        const auto move = landingCell(classicRules.geometry, position.occupied, column);
        if ((move & position.myThreats) != 0) {
            best = scoreOfWin(42, position.discs + 1);
        } else if (move != 0) {
            const ClassicPosition next = classicRules.after(position, move);
            count += checkFrom(next, seen);
            best = std::max(best, -bookScore(next));
        }
    }
    if (position.discs < bookDiscs && bookScore(position) != best) {
        throw std::logic_error("a score does not follow from the next depth");
    }
    return count;
}

TEST(WholeBook, HasEveryPositionAndEachDepthFollowsFromTheNext) {
    std::vector<bool> seen(bookSlots());
    // The counts for 0, 2, 4, ... 12 discs.
    EXPECT_EQ(checkFrom(classicRules.positionAfter({}), seen),
              1 + 25 + 568 + 8231 + 91'295 + 809'464 + 5'832'236);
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

TEST(Book, ASampleIsSolvedAgainAndTheBoundPastItsEdgeHolds) {
    std::mt19937 random(10);
    Solver solver({}, {.useBook = false});
    int tight = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const Game game = randomPosition({}, 42 - bookDiscs - 1 + trial % 3, random);
        const ScoreRange range = bookRange(game);
        const int score = solver.score(game);
        EXPECT_EQ(range.narrowedBy({score, score}), (ScoreRange{score, score}))
            << game.moveString();
        EXPECT_EQ(range.isExact(), game.moveCount() <= bookDiscs);
        tight += !range.isExact() && range.lowest == score ? 1 : 0;
    }
    EXPECT_GT(tight, 0);
}

TEST(Cores, TheLeastQuotaOfAGroupAndItsParentsCounts) {
    const TempFolder root;
    const auto write = [&](const std::string& path, std::string_view text) {
        std::filesystem::create_directories((root / path).parent_path());
        writeFile(root / path, text);
    };
    EXPECT_EQ(coreQuota(root.path()), std::nullopt);
    write("proc/self/cgroup", "4:cpu,cpuacct:/docker/1\n0::/a/b\n");
    write("sys/fs/cgroup/a/b/cpu.max", "max 100000\n");
    write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    EXPECT_EQ(coreQuota(root.path()), std::nullopt);
    write("sys/fs/cgroup/a/cpu.max", "250000 100000\n");
    EXPECT_EQ(coreQuota(root.path()), 3);
    write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
    EXPECT_EQ(coreQuota(root.path()), 1);
}

}  // namespace
}  // namespace connect4::test
