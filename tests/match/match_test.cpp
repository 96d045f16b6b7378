#include "match/match.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

#include "match/openings.hpp"
#include "match/score.hpp"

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

TEST(Score, TheIntervalCoversTheTrueShare95TimesIn100) {
    std::mt19937 random(20);
    // The odds of 0, 1/2, 1, 3/2 and 2 points from a pair: even, drawish, all or nothing, lopsided.
    for (const std::array<double, 5>& odds : {std::array{1.0, 2.0, 4.0, 2.0, 1.0},
                                              {1.0, 1.0, 30.0, 2.0, 1.0},
                                              {1.0, 0.0, 0.0, 0.0, 1.0},
                                              {1.0, 1.0, 4.0, 6.0, 30.0}}) {
        std::discrete_distribution<int> halves(odds.begin(), odds.end());
        const double truth = (odds[1] + 2 * odds[2] + 3 * odds[3] + 4 * odds[4]) /
                             (4 * (odds[0] + odds[1] + odds[2] + odds[3] + odds[4]));
        for (const std::size_t pairs : {5U, 50U, 300U}) {
            constexpr int matches = 1000;
            int covered = 0;
            for (int match = 0; match < matches; ++match) {
                std::vector<Trial> trials(pairs);
                std::ranges::generate(trials, [&] { return Trial{2, halves(random) / 2.0}; });
                const Measured share = shareOf(trials).value();
                covered += share.lowest <= truth && truth <= share.highest ? 1 : 0;
            }
            // The lower limit leaves room for the simulation's own error.
            EXPECT_GE(covered, 930) << pairs << ' ' << truth;
        }
    }
}

TEST(Score, ReplayedGamesAreNoNewEvidence) {
    const Contestant leftmost{"leftmost", std::nullopt, [](int /*core*/) -> play::Chooser {
                                  return [](const Game& game, const std::stop_token& /*stop*/) {
                                      int column = 1;
                                      while (!game.canPlay(column)) {
                                          ++column;
                                      }
                                      return column;
                                  };
                              }};
    for (const auto& [hasOpenings, trials] : {std::pair{true, 231U}, {false, 1U}}) {
        MatchProgress progress;
        const MatchReport report = runMatch(
            {leftmost, leftmost},
            {.games = 1000, .size = {5, 4}, .grades = false, .hasOpenings = hasOpenings}, progress);
        EXPECT_EQ(report.games.size(), 1000U);
        EXPECT_EQ(trialsOf(report, 0).size(), trials);
    }
}

TEST(Rating, HasElosScale) {
    EXPECT_NEAR(ratingDifference(10.0 / 11).value(), 400, 1e-9);
    EXPECT_EQ(ratingDifference(1), std::nullopt);
}

TEST(Match, EachLevelIsFoundEqualToItself) {
    for (const int level : {1, 3, 6, 9}) {
        MatchProgress progress;
        const MatchReport report =
            runMatch({Contestant::computer(level)},
                     {.games = 300, .seed = 1, .size = {}, .grades = false}, progress);
        EXPECT_EQ(nearestLevel(report.level.value().value), level);
        EXPECT_EQ(progress.games, 300);
    }
}

TEST(Match, GradesAgreeWithTheSolver) {
    MatchProgress progress;
    const MatchReport report = runMatch({Contestant::computer(2), Contestant::computer(10)},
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
