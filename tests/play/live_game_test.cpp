#include "play/live_game.hpp"

#include <gtest/gtest.h>

namespace connect4::test {
namespace {

TEST(LiveGame, RedoRetracesUndoUntilANewMoveIsPlayed) {
    LiveGame live(Game::fromMoves("445"), {});
    EXPECT_FALSE(live.canRedo());
    live.undo();
    live.undo();
    live.redo();
    EXPECT_EQ(live.game().moveString(), "44");
    EXPECT_FALSE(live.play(9));
    live.redo();
    live.undo();
    EXPECT_TRUE(live.play(1));
    EXPECT_FALSE(live.canRedo());
    EXPECT_EQ(live.game().moveString(), "441");
}

TEST(LiveGame, MovesStaySetUpUntilAPlayerReplacesThem) {
    LiveGame live(Game::fromMoves("445"), {});
    live.play(1);
    EXPECT_EQ(live.record().opening, 3);
    EXPECT_EQ(LiveGame(NumberedGame{1, live.record()}).record().opening, 3);
    live.takeBackTo(1);
    EXPECT_EQ(live.record().opening, 1);
    live.redo();
    EXPECT_EQ(live.record().opening, 2);
    live.play(5);
    EXPECT_EQ(live.record().opening, 2);
    EXPECT_EQ(LiveGame::practice(live.game(), {}).record().opening, 3);
    LiveGame again = live;
    live.restart();
    again.rematch();
    for (LiveGame next : {live, again}) {
        next.play(4);
        EXPECT_EQ(next.record().opening, 0);
    }
}

TEST(LiveGame, UndoReopensAFinishedGameAndStopsAtTheEmptyBoard) {
    LiveGame live(Game::fromMoves("4734536"), {});
    EXPECT_FALSE(live.play(1));
    live.undo();
    EXPECT_FALSE(live.game().isOver());
    EXPECT_FALSE(LiveGame(Game(), {}).canUndo());
}

TEST(LiveGame, AgainstTheComputerUndoReturnsToTheHumansTurn) {
    Players players;
    players.seatComputer(Side::First, 5);
    LiveGame live(Game::fromMoves("44556"), players);
    EXPECT_FALSE(live.record().assisted);
    live.undo();
    EXPECT_EQ(live.game().moveString(), "445");
    live.undo();
    EXPECT_FALSE(live.canUndo());
    live.redo();
    EXPECT_EQ(live.game().moveString(), "445");
    EXPECT_TRUE(live.record().assisted);
    live.rematch();
    EXPECT_EQ(live.players().onlyComputer(), Side::Second);
    EXPECT_FALSE(live.record().assisted);
}

TEST(LiveGame, TheComputerTakesTheOtherSideButNotOfAFinishedGame) {
    LiveGame live(Game::fromMoves("4"), {});
    live.callComputer(7);
    EXPECT_EQ(live.players().first, (Player{"B", "Computer", 7}));
    LiveGame finished(Game::fromMoves("4734536"), {});
    finished.callComputer(7);
    EXPECT_EQ(finished.players(), Players());
    finished.restart();
    EXPECT_EQ(finished.players().second.level, 7);
}

TEST(LiveGame, RestartKeepsTheSeatsAndRematchSwapsThem) {
    const Players players{{"X", "Ann"}, {"O", "Bo"}};
    LiveGame live(Game::fromMoves("88", Size(8, 5)), players);
    live.undo();
    live.restart();
    EXPECT_FALSE(live.canRedo());
    EXPECT_EQ(live.players(), players);
    live.rematch();
    EXPECT_EQ(live.players(), (Players{{"X", "Bo"}, {"O", "Ann"}}));
    EXPECT_EQ(live.game(), Game(Size(8, 5)));
}

}  // namespace
}  // namespace connect4::test
