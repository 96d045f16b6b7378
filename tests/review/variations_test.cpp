#include "review/variations.hpp"

#include <gmock/gmock.h>

#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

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
