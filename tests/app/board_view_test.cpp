#include "line/board_view.hpp"

#include <gtest/gtest.h>

#include "support/program.hpp"

namespace connect4::test {
namespace {

using app::drawBoard;
using app::Layout;
using app::Style;

constexpr Style colourful{.palette = Style::Palette::Extended, .emphasis = true, .watched = true};

TEST(BoardView, TheLabelledBoardIsFramedAndNumbered) {
    Players players;
    players.setSymbols("XO");
    EXPECT_EQ(drawBoard(Game::fromMoves("225", Size(5, 4)), players, Layout::Labelled, {}),
              "    1  2  3  4  5\n"
              "  +---------------+\n"
              "4 | .  .  .  .  . |\n"
              "3 | .  .  .  .  . |\n"
              "2 | .  O  .  .  . |\n"
              "1 | .  X  .  .  X |\n"
              "  +---------------+\n");
}

TEST(BoardView, SymbolsMayBeTheUsualOnesReversed) {
    Players players;
    players.setSymbols("YB");
    EXPECT_TRUE(drawBoard(Game::fromMoves("12"), players, Layout::Classic, {})
                    .ends_with("Y B . . . . .\n"));
}

TEST(BoardView, TheLastMoveIsMarkedWithoutChangingTheCharacters) {
    const Game game = Game::fromMoves("12");
    const std::string board = drawBoard(game, {}, Layout::Classic, colourful);
    EXPECT_EQ(plainText(board), game.board().toString());
    EXPECT_TRUE(board.ends_with("\x1b[1;38;5;33mB\x1b[0m \x1b[1;7;38;5;136mY\x1b[0m . . . . .\n"));
}

TEST(BoardView, AllFiveOfALineOfFiveAreMarked) {
    const Game game = Game::fromMoves("112244553");
    EXPECT_EQ(countOf(drawBoard(game, {}, Layout::Classic, colourful), "[1;7;"), 5);
    EXPECT_EQ(countOf(drawBoard(game, {}, Layout::Classic, {.emphasis = true}), "[1;7m"), 5);
    EXPECT_EQ(countOf(drawBoard(game, {}, Layout::Labelled, {.watched = true}), "[B]"), 5);
}

}  // namespace
}  // namespace connect4::test
