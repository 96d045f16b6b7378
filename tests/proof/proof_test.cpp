#include "support/naive_checks.hpp"

namespace connect4::test {
namespace {

std::string kindOf(const Proof& proof) {
    const auto across = std::ranges::count_if(
        proof.pairs, [](const CellPair& pair) { return pair.first.column != pair.second.column; });
    return proof.pairs.empty() ? "line" : "pairs across " + std::to_string(across);
}

TEST(Proof, OneWithNoLeadHoldsAgainstEveryDefence) {
    std::mt19937 random(21);
    std::set<std::string> kinds;
    for (const Size size : proofSizes) {
        for (int trial = 0; trial < 150; ++trial) {
            const Game game = randomPosition(size, 2 + trial % 17, random);
            for (const Side side : {Side::First, Side::Second}) {
                if (const std::optional<Proof> proof = directProof(game, side)) {
                    expectProofHolds(*proof);
                    kinds.insert({kindOf(*proof), countdownOf(*proof) ? "countdown" : ""});
                }
            }
        }
    }
    EXPECT_THAT(kinds, testing::IsSupersetOf({"line", "countdown", "pairs across 0",
                                              "pairs across 1", "pairs across 2"}));
}

/// Returns how many there are.
int checkObstacles(const Explanation& explanation) {
    const Game& game = explanation.position;
    int obstacles = 0;
    for (const Side side : {Side::First, Side::Second}) {
        NaiveBoard filled = naiveBoardOf(game);
        while (!filled.isFull()) {
            filled.insert(discOf(side), freeColumns(filled).front());
        }
        const std::optional<Obstacle> obstacle = obstacleOf(explanation, side);
        EXPECT_EQ(obstacle.has_value(), !filled.winningLine().empty()) << game.moveString();
        if (obstacle) {
            ++obstacles;
            EXPECT_THAT(filled.winningLine(), testing::IsSupersetOf(obstacle->four));
            EXPECT_THAT(obstacle->four, testing::Contains(obstacle->blockedAt));
            EXPECT_EQ(explanation.example().board().at(obstacle->blockedAt),
                      discOf(opponent(side)));
        }
    }
    return obstacles;
}

TEST(Explanation, EveryWinHasAProofWhoseLeadIsGoodPlayAndEveryDrawItsObstacles) {
    std::mt19937 random(22);
    int leads = 0;
    int obstacles = 0;
    for (const Size size : proofSizes) {
        Engine engine({.threads = 1, .memoryMegabytes = 1});
        for (int trial = 0; trial < 70; ++trial) {
            Game game = randomPosition(size, 4 + trial % 8, random);
            const Explanation explanation = engine.explain(game);
            const int score = minimaxScore(game);
            ASSERT_EQ(explanation.proof.has_value(), score != 0) << game.moveString();
            if (const std::optional<Proof>& proof = explanation.proof) {
                EXPECT_EQ(proof->winner == game.turn(), score > 0);
                expectProofHolds(*proof);
                leads += proof->lead.empty() ? 0 : 1;
                for (const int column : proof->lead) {
                    const int played = minimaxScore(game, column);
                    EXPECT_TRUE(game.turn() == proof->winner ? played > 0
                                                             : played == minimaxScore(game))
                        << game.moveString();
                    game.play(column);
                }
                continue;
            }
            obstacles += checkObstacles(explanation);
            for (const int column : explanation.drawingLine) {
                EXPECT_EQ(minimaxScore(game, column), 0);
                game.play(column);
            }
        }
    }
    EXPECT_GT(leads, 2);
    EXPECT_GT(obstacles, 10);
}

TEST(Explanation, ClaimsNothingOnABoardTooBigToSolve) {
    const Explanation explanation = Engine().explain(Game(Size(9, 9)));
    EXPECT_EQ(explanation.verdict.kind, Verdict::Kind::Unknown);
    EXPECT_EQ(explanation.example(), explanation.position);
}

}  // namespace
}  // namespace connect4::test
