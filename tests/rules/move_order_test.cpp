#include <connect4/game.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <set>

#include "support/errors.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;

/// Each column from the bottom.
Board boardWith(const std::vector<std::string>& columns, Size size = {}) {
    Board board(size);
    for (int column = 1; const std::string& discs : columns) {
        for (const char disc : discs) {
            board.insert(disc, column);
        }
        ++column;
    }
    return board;
}

std::string whyRefused(const std::vector<std::string>& columns, Size size = {}) {
    return errorOf([&] { Game::fromBoard(boardWith(columns, size)); });
}

void collectBoards(const Game& game, int discs, std::set<std::string>& boards) {
    if (boards.insert(game.board().toString()).second && game.moveCount() < discs) {
        for (int column = 1; column <= game.size().columns(); ++column) {
            if (game.canPlay(column)) {
                collectBoards(game.after(column), discs, boards);
            }
        }
    }
}

TEST(FromBoard, TakesExactlyTheBoardsThatAGameReaches) {
    const Size size(4, 4);
    std::set<std::string> reached;
    collectBoards(Game(size), 11, reached);
    std::mt19937 random(31);
    std::set<bool> outcomes;
    for (int trial = 0; trial < 5000; ++trial) {
        std::string discs = std::string("BYBYBYBYBYB").substr(0, random() % 12);
        std::ranges::shuffle(discs, random);
        Board board(size);
        for (const char disc : discs) {
            while (!board.insert(disc, static_cast<int>(random() % 4) + 1)) {
            }
        }
        const bool isTaken =
            errorOf([&] { EXPECT_EQ(Game::fromBoard(board).board(), board); }) == "no error";
        EXPECT_EQ(isTaken, reached.contains(board.toString())) << board.toString();
        outcomes.insert(isTaken);
    }
    EXPECT_EQ(outcomes.size(), 2U);
}

TEST(FromBoard, NamesWhyNoGameReachesABoard) {
    EXPECT_THAT(whyRefused({"BB", "B", "Y"}), HasSubstr("one side has 3 discs and the other 1"));
    EXPECT_THAT(whyRefused({"BBBB", "YYYY"}), HasSubstr("both sides have four"));
    EXPECT_THAT(whyRefused({"BBBB", "YYY", "Y"}), HasSubstr("the other has moved since"));
    EXPECT_THAT(whyRefused({"BBBBY", "YYY", "B"}), HasSubstr("play went on"));
    EXPECT_THAT(whyRefused({"YB"}), HasSubstr("no disc on the bottom row"));
    EXPECT_THAT(whyRefused({"BYYB"}), HasSubstr("no disc on top"));
    EXPECT_THAT(whyRefused({"BBYY"}), HasSubstr("no order"));
}

TEST(FromBoard, SeesADeadEndNearTheTopOfABigBoard) {
    // Every column ends in two of Y's, so the last two discs can't be one of each.
    const std::string mostlyB = "BBBYBBYY";
    EXPECT_THAT(
        whyRefused({mostlyB, "BYBYBBYY", "YBYY", "", "BYBBYBYY", mostlyB, "YBYY", "", "BYBBYBYY"},
                   Size(9, 9)),
        HasSubstr("no game reaches"));
}

TEST(FromBoard, TheSideWithMoreDiscsStarted) {
    EXPECT_EQ(Game::fromBoard(boardWith({"YB", "Y"})).board(), boardWith({"BY", "B"}));
}

}  // namespace
}  // namespace connect4::test
