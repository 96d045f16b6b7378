// Walking a review or an explanation, with no front end.

#include <gmock/gmock.h>

#include "play/explanation_walk.hpp"
#include "play/review_walk.hpp"
#include "play/variations.hpp"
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

TEST(ExplanationWalk, KeepsToItsPlanAgainstAnyDefenceAndGoesBack) {
    Engine engine;
    const ExplanationWalk start(engine.explain(Game::fromMoves("3433444363344666676222")));
    ASSERT_FALSE(start.explanation().proof->pairs.empty());
    ExplanationWalk walk = start.trying(engine, 7).trying(engine, 5);
    EXPECT_EQ(walk.explanation().proof->line, std::vector{5});
    EXPECT_EQ(walk.position().moveString(), start.position().moveString() + "725");
    while (!walk.isAtEnd()) {
        walk.next();
    }
    EXPECT_EQ(walk.position().winner(), Side::Second);
    for (int steps = walk.step() + 2; steps > 0; --steps) {
        walk.back();
    }
    EXPECT_EQ(walk.position(), start.position());
    EXPECT_FALSE(walk.canTry(3));
}

TEST(ExplanationWalk, ATryReplacesTheDefenceThatIsShownAndKeepsTheNumbering) {
    Engine engine;
    ExplanationWalk walk(engine.explain(Game::fromMoves("4455")));
    walk.next();
    walk.next();
    const ExplanationWalk tried = walk.trying(engine, 7);
    EXPECT_EQ(tried.position().moveString(), "445537");
    EXPECT_EQ(tried.start().moveString(), "4455");
}

TEST(Variations, NoLineIsLostOrKeptTwice) {
    Variations board(Game::fromMoves("445"), 1);
    EXPECT_TRUE(board.play(4));
    EXPECT_EQ(board.line().moveString(), "445");
    EXPECT_TRUE(board.play(1) && board.play(2));
    EXPECT_FALSE(board.play(8));
    board.goTo(2);
    EXPECT_TRUE(board.play(5));
    EXPECT_EQ(board.lines(), (std::vector{Game::fromMoves("445"), Game::fromMoves("4412")}));
    board.switchLine(-1);
    EXPECT_EQ(board.position().moveString(), "4412");
}

}  // namespace
}  // namespace connect4::test
