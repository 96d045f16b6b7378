#include "match/match.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <bit>
#include <future>
#include <memory>
#include <random>
#include <set>
#include <stdexcept>

#include "match/openings.hpp"
#include "match/saver.hpp"
#include "match/score.hpp"
#include "support/files.hpp"

namespace connect4::test {
namespace {

play::Choice leftmostColumn(const Game& game) {
    int column = 1;
    while (!game.canPlay(column)) {
        ++column;
    }
    return column;
}

Contestant botThatPlays(const std::function<play::Choice(const Game&)>& choose) {
    return {"bot", std::nullopt, [choose](int /*number*/) -> play::Chooser {
                return [choose](const Game& game, const std::stop_token& /*stop*/) {
                    return choose(game);
                };
            }};
}

MatchRules quickRules(int games, int cores) {
    return {.games = games, .seed = 1, .size = {}, .grades = false, .cores = cores};
}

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
    const Contestant leftmost = botThatPlays(leftmostColumn);
    for (const auto& [hasOpenings, trials] : {std::pair{true, 231U}, {false, 1U}}) {
        MatchProgress progress;
        const MatchReport report = runMatch(
            {leftmost, leftmost},
            {.games = 1000, .size = {5, 4}, .grades = false, .hasOpenings = hasOpenings}, progress);
        EXPECT_EQ(report.games.size(), 1000U);
        EXPECT_EQ(report.players[0].trials, trials);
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

TEST(Match, BrokenBotsInAnyPlacesAreDisqualifiedAndTheOthersPlayOn) {
    constexpr std::size_t players = 4;
    const Contestant broken =
        botThatPlays([](const Game& /*game*/) { return play::Forfeit{"crashed", ""}; });
    for (const auto& [games, cores] : {std::pair{1, 1}, {2, 3}, {5, 2}}) {
        // Each bit of `places` says whether the player in that place is broken.
        for (unsigned places = 1; places < (1U << players) - 1; ++places) {
            SCOPED_TRACE(testing::Message() << games << " games, places " << places);
            const auto isBroken = [&](std::size_t place) { return (places >> place & 1U) != 0; };
            std::vector<Contestant> all(players);
            for (std::size_t place = 0; place < players; ++place) {
                all[place] = isBroken(place) ? broken : botThatPlays(leftmostColumn);
            }
            std::size_t announced = 0;
            MatchProgress progress;
            progress.onPair = [&](const GamePair& pair, auto) { announced += pair.size(); };
            const MatchReport report = runMatch(all, quickRules(games, cores), progress);
            const int sound = static_cast<int>(players) - std::popcount(places);
            for (std::size_t place = 0; place < players; ++place) {
                const Standing& player = report.players[place];
                EXPECT_EQ(player.disqualification.has_value(), isBroken(place));
                EXPECT_EQ(player.results.games(), isBroken(place) ? 0 : games * (sound - 1));
            }
            EXPECT_EQ(announced, report.games.size());
            EXPECT_FALSE(report.isInterrupted);
        }
    }
}

TEST(Match, ABotThatHasMovedOnceLosesItsForfeitsAndIsNotDisqualified) {
    int asked = 0;
    const Contestant fickle = botThatPlays([&](const Game& game) {
        return ++asked == 4 ? leftmostColumn(game) : play::Forfeit{"crashed", ""};
    });
    MatchProgress progress;
    const MatchReport report =
        runMatch({fickle, Contestant::computer(1)}, quickRules(10, 1), progress);
    EXPECT_FALSE(report.players[0].disqualification);
    EXPECT_EQ(report.players[0].results.losses, 10);
}

TEST(Match, ManyBotsShareTheRoomAndAreSeldomRestarted) {
    std::atomic<int> starts = 0;
    std::atomic<int> running = 0;
    const Contestant counted{
        "bot", std::nullopt, [&](int /*number*/) -> play::Chooser {
            ++starts;
            EXPECT_LE(++running, 8);
            // A bot ends when the last copy of its chooser is destroyed.
            const std::shared_ptr<void> life(nullptr, [&](void*) { --running; });
            return
                [life](const Game& game, const std::stop_token&) { return leftmostColumn(game); };
        }};
    MatchRules rules = quickRules(40, 4);
    rules.mostLiveBots = 8;
    MatchProgress progress;
    const MatchReport report = runMatch(std::vector(12, counted), rules, progress);
    EXPECT_EQ(report.games.size(), 66U * 40);
    EXPECT_LT(starts, 66 * 40 / 5);
    EXPECT_EQ(running, 0);
}

TEST(Match, AStopOrAFailureKeepsTheWholePairsAndRanksNobody) {
    for (const bool fails : {false, true}) {
        std::stop_source stop;
        int games = 0;
        // This bot ends the match in its sixth game, which is the second of a pair.
        const Contestant stopper = botThatPlays([&](const Game& game) {
            if (game.moveCount() < 2 && ++games == 6) {
                if (fails) {
                    throw std::runtime_error("no pipe");
                }
                stop.request_stop();
            }
            return leftmostColumn(game);
        });
        MatchRules rules = quickRules(10, 1);
        rules.hasOpenings = false;
        MatchProgress progress;
        const MatchReport report =
            runMatch({stopper, Contestant::computer(1), Contestant::computer(3)}, rules, progress,
                     stop.get_token());
        EXPECT_TRUE(report.isInterrupted);
        EXPECT_EQ(report.failure, fails ? "no pipe" : "");
        EXPECT_EQ(report.games.size(), 6U);
        EXPECT_THAT(report.players, testing::Each(testing::Field(&Standing::rank, std::nullopt)));
    }
}

TEST(Match, EqualPlayersShareARank) {
    MatchProgress progress;
    const MatchReport report =
        runMatch(std::vector(3, botThatPlays(leftmostColumn)), quickRules(2, 1), progress);
    EXPECT_THAT(report.players, testing::Each(testing::Field(&Standing::rank, 1)));
}

TEST(MatchSaver, SavesEveryGameOnceInBatchesEvenIfOneFails) {
    const TempFolder folder;
    const Archive archive(folder / "games.txt", {});
    int batches = 0;
    std::promise<void> failed;
    MatchSaver saver(
        [&]() -> const Archive& {
            if (++batches == 1) {
                failed.set_value();
                throw std::runtime_error("the disk is full");
            }
            return archive;
        },
        [] { return LocalTime{std::chrono::year(2026) / 1 / 2, "14:03"}; });
    MatchProgress progress;
    progress.onPair = std::bind_front(&MatchSaver::add, &saver);
    runMatch({botThatPlays(leftmostColumn), Contestant::computer(1)}, quickRules(1000, 2),
             progress);
    failed.get_future().wait();
    EXPECT_EQ(saver.finish().games, 1000);
    int found = 0;
    archive.forEach([&](const NumberedGame& entry) { found += entry.saved.opening == 6 ? 1 : 0; });
    EXPECT_EQ(found, 1000);
    EXPECT_LT(batches, 100);
}

}  // namespace
}  // namespace connect4::test
