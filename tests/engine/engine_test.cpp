#include "support/scores.hpp"

namespace connect4::test {
namespace {

TEST(Verdict, CountsTheWinnersOwnDiscs) {
    for (const Size size : {Size(), Size(7, 5)}) {
        Engine engine;
        const auto verdictOf = [&](const char* moves) {
            return engine.analyse(Game::fromMoves(moves, size)).position;
        };
        EXPECT_TRUE(verdictOf("445533").isWinWithin(1));
        EXPECT_EQ(verdictOf("4455").moves, 2);
        EXPECT_EQ(verdictOf("44553").kind, Verdict::Kind::Loss);
        EXPECT_EQ(verdictOf("44553").moves, 1);
    }
    EXPECT_EQ(Engine().analyse(Game()).position.moves, 21);
}

TEST(Engine, AnAnalysisDoesNotDependOnEarlierQuestions) {
    Engine engine;
    const Game empty(Size(8, 7));
    const Analysis first = engine.analyse(empty);
    const Analysis second = engine.analyse(empty);
    for (int column = 1; column <= 8; ++column) {
        EXPECT_EQ(first.column(column)->range, second.column(column)->range) << column;
    }
}

}  // namespace
}  // namespace connect4::test
