#include "play/match.hpp"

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

TEST(Match, AgainstTheComputerUndoReturnsToTheHumansTurn) {
    Players players;
    players.seatComputer(Side::First, 5);
    Match match(Game::fromMoves("44556"), players);
    EXPECT_FALSE(match.record().assisted);
    EXPECT_TRUE(match.undo());
    EXPECT_EQ(match.game().moveString(), "445");
    EXPECT_TRUE(match.undo());
    EXPECT_FALSE(match.undo());
    EXPECT_TRUE(match.redo());
    EXPECT_EQ(match.game().moveString(), "445");
    EXPECT_TRUE(match.record().assisted);
    match.rematch();
    EXPECT_EQ(match.players().onlyComputer(), Side::Second);
    EXPECT_FALSE(match.record().assisted);
}

TEST(Match, TheComputerTakesTheOtherSideButNotOfAFinishedGame) {
    Match match(Game::fromMoves("4"), {});
    match.callComputer(7);
    EXPECT_EQ(match.players().first, (Player{"B", "Computer", 7}));
    Match finished(Game::fromMoves("4734536"), {});
    finished.callComputer(7);
    EXPECT_EQ(finished.players(), Players());
    finished.restart();
    EXPECT_EQ(finished.players().second.level, 7);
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
