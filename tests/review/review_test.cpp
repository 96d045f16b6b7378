#include "review/story.hpp"
#include "support/archive_fixture.hpp"
#include "support/scores.hpp"

namespace connect4::test {
namespace {

TEST(Review, AnErrorIsAMoveThatChangesTheOutcome) {
    std::mt19937 random(15);
    Engine engine;
    int errors = 0;
    for (int trial = 0; trial < 25; ++trial) {
        const Review review =
            reviewGame(engine, recordOf(randomPosition(Size(5, 4), 1 + trial % 3, random)));
        const ReviewedMove* lastError = nullptr;
        for (const ReviewedMove& move : std::span(review.moves).subspan(9)) {
            const bool changed =
                signOf(minimaxScore(move.before)) != signOf(minimaxScore(move.before, move.column));
            EXPECT_EQ(move.remark == Remark::Error, changed) << move.before.moveString();
            EXPECT_EQ(minimaxScore(move.before, move.analysis.best.front()),
                      minimaxScore(move.before));
            lastError = changed ? &move : lastError;
        }
        if (lastError != nullptr) {
            EXPECT_EQ(review.turningPoint(), lastError);
            ++errors;
        }
    }
    EXPECT_GT(errors, 3);
}

TEST(Review, WithNoErrorItLeadsWithTheWalkIntoALoss) {
    Engine engine;
    const Review review = reviewGame(engine, recordOf(Game::fromMoves("4734536")));
    for (const ReviewedMove& move : review.moves) {
        EXPECT_EQ(move.remark, move.number() == 4 ? Remark::WalkedIntoLoss : Remark::None)
            << move.number();
    }
    EXPECT_EQ(review.turningPoint(), &review.moves[3]);
}

TEST(Review, TheMomentIsTheMoveThatLedToTheLossAndNotOneThatWentUnpunished) {
    Engine engine;
    const Review review = reviewGame(engine, recordOf(Game::fromMoves("443477675")));
    EXPECT_TRUE(review.moves[3].isMistake());
    EXPECT_EQ(momentOf(review, Side::Second)->number(), 8);
}

TEST(Review, AWinThatIsFurtherOffIsWorthLess) {
    EXPECT_EQ(chanceOfWinIn(0), 1);
    EXPECT_NEAR(chanceOfWinIn(1), 0.99, 1e-9);
    EXPECT_NEAR(chanceOfWinIn(18), 0.58, 0.005);
    Engine engine;
    const Review review = reviewGame(engine, recordOf(Game::fromMoves("4141414")));
    EXPECT_EQ(review.moves.back().firstPlayersChance(), 1);
    EXPECT_EQ(review.accuracyOf(Side::First), 100);
    EXPECT_LT(review.accuracyOf(Side::Second), 60);
}

TEST(Review, PointsOutAMissedQuickWinThatStillWins) {
    Engine engine;
    EXPECT_EQ(reviewGame(engine, recordOf(Game::fromMoves("4455331"))).moves.back().remark,
              Remark::MissedQuickWin);
}

TEST(Review, AListOfBestColumnsThatIsCalledCompleteHasThemAll) {
    Engine engine;
    const Size size(5, 5);
    EXPECT_THAT(reviewGame(engine, recordOf(Game::fromMoves("53", size))).moves[1].analysis.best,
                ElementsAre(1, 2, 4));
    Solver exact(size);
    int incomplete = 0;
    for (const char* moves : {"", "5", "3", "33", "12", "245"}) {
        const Game game = Game::fromMoves(moves, size);
        for (const std::uint64_t nodes : {1000U, 4000U, 16'000U}) {
            Solver solver(size, {.threads = 1, .memoryMegabytes = 1});
            const Analysis analysis = analyse(solver, game, {.nodes = nodes});
            incomplete += analysis.bestIsComplete ? 0 : 1;
            EXPECT_TRUE(!analysis.bestIsComplete || analysis.best == analyse(exact, game, {}).best)
                << moves << ' ' << nodes;
        }
    }
    EXPECT_THAT(incomplete, testing::AllOf(testing::Gt(0), testing::Lt(18)));
}

}  // namespace
}  // namespace connect4::test
