#include <connect4/game.hpp>

#include <gmock/gmock.h>

#include "support/errors.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;

std::string refusalOf(std::string_view moves) {
    return errorOf([&] { Game::fromMoves(moves); });
}

TEST(Game, ALinkIsNeverReadOnABoardOfAnotherSize) {
    const char* const link = "http://127.0.0.1/#pos=4453&size=9x9&first=Ann";
    EXPECT_THROW(Game::fromMoves(link), std::invalid_argument);
    EXPECT_EQ(Game::fromMoves(link, Size(9, 9)).moveString(), "4453");
}

TEST(Game, WinOnTheLastCellIsNotATie) {
    const Game game = Game::fromMoves("371674536743224664352465711623117147355522");
    EXPECT_TRUE(game.board().boardIsFull());
    EXPECT_EQ(game.outcome(), Outcome::SecondWins);
    EXPECT_EQ(game.winner(), Side::Second);
}

TEST(Game, AFullBoardWithNoWinnerIsADraw) {
    const Game game = Game::fromMoves("413343241175423173751556345146577766662222");
    EXPECT_EQ(game.outcome(), Outcome::Draw);
    EXPECT_EQ(game.winner(), std::nullopt);
}

TEST(Game, ARefusedMoveKeepsTheTurn) {
    Game game = Game::fromMoves("444444");
    EXPECT_FALSE(game.canPlay(4));
    EXPECT_THROW(game.play(4), std::invalid_argument);
    EXPECT_EQ(game, Game::fromMoves("444444"));
    EXPECT_EQ(game.turn(), Side::First);
}

TEST(Game, KnowsItsPast) {
    const Game game = Game::fromMoves("4453");
    EXPECT_EQ(game.upTo(2), Game::fromMoves("44"));
    EXPECT_EQ(game.upTo(9), game);
    EXPECT_EQ(game.upTo(2).lastMove(), (Cell{4, 2}));
    EXPECT_EQ(game.upTo(0).lastMove(), std::nullopt);
}

TEST(Notation, EveryWayOfWritingMovesMeansTheSame) {
    for (const char* text : {"4453", " 4453\r\n", "4 4 5 3", "4,4,5,3", "4, 4, 5, 3,", "4\t4  5 3",
                             "https://connect4.gamesolver.org/?pos=4453",
                             "connect4.gamesolver.org/en/?lang=en&pos=4453&x=1#top"}) {
        EXPECT_EQ(Game::fromMoves(text).moveString(), "4453") << text;
    }
    EXPECT_EQ(Game::fromMoves("4 3").moveString(), "43");
    EXPECT_EQ(Game::fromMoves(" "), Game());
}

TEST(Notation, ABadMoveIsRefusedWithItsNumberAndTheReason) {
    EXPECT_EQ(refusalOf("4444444"), "move 7: column 4 is full");
    EXPECT_EQ(refusalOf("48"), "move 2: there is no column 8 (columns are 1 to 7)");
    EXPECT_EQ(refusalOf("0"), "move 1: there is no column 0 (columns are 1 to 7)");
    EXPECT_EQ(refusalOf("47345361"), "move 8: the game was already over");
    EXPECT_EQ(refusalOf("44x3"), "move 3: 'x' is not a column number");
    EXPECT_EQ(refusalOf("4 4 \x1b"), "move 3: that character is not a column number");
    EXPECT_THAT(refusalOf("4 44 5"), HasSubstr("move 2: separate all the moves"));
}

TEST(Notation, MovesFollowedByAScoreAreRefused) {
    for (const char* text : {"13712 3", "13712 -3", "4455 18", "13712,0"}) {
        EXPECT_THAT(refusalOf(text), HasSubstr("followed by a score")) << text;
    }
}

TEST(Size, IsColumnsByRows) {
    for (const char* text : {"8x7", "8X7", " 8 x 7 ", "8×7"}) {
        EXPECT_EQ(Size::parse(text), Size(8, 7)) << text;
    }
    EXPECT_EQ(Size().toString(), "7x6");
}

TEST(Size, RefusesAnythingElse) {
    for (const char* text : {"", "7", "76", "3x6", "7x3", "10x6", "7x10", "7x6x5", "axb", "-7x6"}) {
        EXPECT_THAT(errorOf([&] { Size::parse(text); }), HasSubstr("from 4 to 9")) << text;
    }
}

}  // namespace
}  // namespace connect4::test
