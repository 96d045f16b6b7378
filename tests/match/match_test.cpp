#include "match/match.hpp"

#include <gmock/gmock.h>

#include <set>

#include "match/openings.hpp"

namespace connect4::test {
namespace {

TEST(Openings, AreDifferentProvenDraws) {
    Solver solver;
    std::set<std::string> boards;
    for (const Game& opening : balancedOpenings({}, 200, 1)) {
        EXPECT_EQ(solver.solve(opening), (ScoreRange{0, 0})) << opening.moveString();
        boards.insert(opening.board().toString());
    }
    EXPECT_EQ(boards.size(), 200U);
    EXPECT_EQ(balancedOpenings({4, 4}, 1000, 1).size(), 1000U);
}

TEST(Rating, HasWilsonsIntervalAndElosScale) {
    const Measured share = shareOf({.wins = 70, .draws = 20, .losses = 10});
    EXPECT_DOUBLE_EQ(share.value, 0.8);
    EXPECT_NEAR(share.lowest, 0.7112, 0.0001);
    EXPECT_NEAR(share.highest, 0.8666, 0.0001);
    EXPECT_NEAR(ratingDifference(10.0 / 11).value(), 400, 1e-9);
    EXPECT_EQ(ratingDifference(1), std::nullopt);
}

TEST(Match, EachLevelIsFoundEqualToItself) {
    for (const int level : {1, 3, 6, 9}) {
        MatchProgress progress;
        const MatchReport report =
            runMatch(Contestant::computer(level), std::nullopt,
                     {.games = 300, .seed = 1, .size = {}, .grades = false}, progress);
        EXPECT_EQ(nearestLevel(report.level.value().value), level);
        EXPECT_EQ(progress.games, 300);
    }
}

TEST(Match, GradesAgreeWithTheSolver) {
    MatchProgress progress;
    const MatchReport report = runMatch(Contestant::computer(2), Contestant::computer(10),
                                        {.games = 6, .seed = 1, .size = {}}, progress);
    Solver solver;
    for (const MatchGame& entry : report.games) {
        ASSERT_EQ(std::ssize(entry.grades), entry.game.moveCount() - entry.given);
        for (const GradedMove& move : entry.grades) {
            const Game after = entry.game.upTo(move.number);
            EXPECT_EQ(move.best, solver.solve(entry.game.upTo(move.number - 1)).lowest);
            EXPECT_EQ(move.played, after.isOver() ? move.best : -solver.solve(after).lowest);
        }
    }
    EXPECT_LT(report.players[0].good, report.players[0].graded);
    EXPECT_EQ(report.players[1].good, report.players[1].graded);
    EXPECT_THAT(report.players[0].blunders, testing::SizeIs(3));
}

}  // namespace
}  // namespace connect4::test
