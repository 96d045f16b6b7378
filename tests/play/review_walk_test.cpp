#include "play/review_walk.hpp"

#include <gmock/gmock.h>

#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

TEST(ReviewWalk, GoesFromTheEndToTheTurningPointAndRevealsTheAnswerOnceItIsFound) {
    Engine engine;
    const Game game = Game::fromMoves("17171767");
    ReviewWalk walk(game, {}, reviewGame(engine, game));
    EXPECT_EQ(walk.step(), 8);
    walk.advance();
    EXPECT_EQ(walk.step(), 6);
    EXPECT_TRUE(walk.isAtDecidingError());
    EXPECT_FALSE(walk.tryColumn(8));
    EXPECT_TRUE(walk.tryColumn(2));
    EXPECT_FALSE(walk.isSolved() || walk.isRevealed());
    walk.tryColumn(1);
    EXPECT_TRUE(walk.isSolved() && walk.isRevealed());
    EXPECT_EQ(walk.practice()->game(), game.upTo(6));

    walk.jump(-1);
    EXPECT_EQ(walk.move()->remark, ReviewedMove::Remark::WalkedIntoLoss);
    EXPECT_EQ(walk.stops().back(), 3);
    EXPECT_FALSE(walk.lastTry() || walk.isRevealed() || walk.isAtDecidingError());
    walk.goTo(8);
    EXPECT_FALSE(walk.tryColumn(1));
    EXPECT_EQ(walk.practice()->game(), game.upTo(6));
}

}  // namespace
}  // namespace connect4::test
