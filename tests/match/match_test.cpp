#include "match/match.hpp"

#include <gtest/gtest.h>

namespace connect4::test {
namespace {

TEST(Match, RedoRetracesUndoUntilANewMoveIsPlayed) {
    Match match(Game::fromMoves("445"), {});
    EXPECT_FALSE(match.redo());
    EXPECT_TRUE(match.undo() && match.undo() && match.redo());
    EXPECT_EQ(match.game().moveString(), "44");
    EXPECT_FALSE(match.play(9));
    EXPECT_TRUE(match.redo() && match.undo() && match.play(1));
    EXPECT_FALSE(match.redo());
    EXPECT_EQ(match.game().moveString(), "441");
}

TEST(Match, UndoReopensAFinishedGameAndStopsAtTheEmptyBoard) {
    Match match(Game::fromMoves("4734536"), {});
    EXPECT_FALSE(match.play(1));
    EXPECT_TRUE(match.undo());
    EXPECT_FALSE(match.game().isOver());
    EXPECT_FALSE(Match(Game(), {}).undo());
}

TEST(Match, RestartKeepsTheSeatsAndRematchSwapsThem) {
    const Players players{{"X", "Ann"}, {"O", "Bo"}};
    Match match(Game::fromMoves("88", Size(8, 5)), players);
    match.undo();
    match.restart();
    EXPECT_FALSE(match.redo());
    EXPECT_EQ(match.players(), players);
    match.rematch();
    EXPECT_EQ(match.players(), (Players{{"X", "Bo"}, {"O", "Ann"}}));
    EXPECT_EQ(match.game(), Game(Size(8, 5)));
}

}  // namespace
}  // namespace connect4::test
