#include <connect4/board.hpp>
#include <connect4/game.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <random>
#include <unordered_map>

#include "support/naive_board.hpp"

namespace connect4::test {
namespace {

TEST(Board, StartsAsSixRowsOfSevenPeriods) {
    const Board board;
    EXPECT_EQ(board.toString(),
              ". . . . . . .\n"
              ". . . . . . .\n"
              ". . . . . . .\n"
              ". . . . . . .\n"
              ". . . . . . .\n"
              ". . . . . . .\n");
    EXPECT_FALSE(board.boardIsFull());
    EXPECT_EQ(board.findWinner(), ' ');
}

TEST(Board, TakesEitherPlayerAtAnyTime) {
    Board board(Size(5, 4));
    EXPECT_TRUE(board.insert('Y', 1));
    EXPECT_TRUE(board.insert('Y', 1));
    EXPECT_TRUE(board.insert('B', 5));
    EXPECT_EQ(board.toString(),
              ". . . . .\n"
              ". . . . .\n"
              "Y . . . .\n"
              "Y . . . B\n");
}

TEST(Board, ARefusedDiscChangesNothing) {
    Board board = Game::fromMoves("444444").board();
    const Board before = board;
    for (const int column : {4, 0, 8, -1, INT_MIN, INT_MAX}) {
        EXPECT_FALSE(board.insert('B', column)) << column;
    }
    for (const char player : {'.', ' ', 'b', 'X', '\0'}) {
        EXPECT_FALSE(board.insert(player, 1)) << player;
    }
    EXPECT_EQ(board, before);
}

TEST(Board, CellsOffTheBoardAreEmpty) {
    const Board board = Game::fromMoves("111111").board();
    for (const Cell cell : {Cell{0, 1}, {1, 0}, {8, 1}, {1, 7}, {INT_MAX, INT_MIN}}) {
        EXPECT_EQ(board.at(cell), '.');
    }
    EXPECT_EQ(board.height(0), 0);
    EXPECT_EQ(board.height(1), 6);
}

std::vector<std::vector<Cell>> classicLines() {
    std::vector<std::vector<Cell>> lines;
    for (const auto& [right, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        for (int cell = 0; cell < 42; ++cell) {
            std::vector<Cell> line(4);
            int step = 0;
            for (Cell& next : line) {
                next = {cell / 6 + 1 + step * right, cell % 6 + 1 + step * up};
                ++step;
            }
            if (line.back().column <= 7 && line.back().row >= 1 && line.back().row <= 6) {
                lines.push_back(line);
            }
        }
    }
    return lines;
}

/// A board on which `line` is the only four in a row, and the column of the disc that completes
/// it, which is left out. The cells under the line are filled at random until nothing else wins.
std::pair<Board, int> oneDiscShortOf(const std::vector<Cell>& line, char player) {
    std::mt19937 random(1);
    while (true) {
        Board board;
        NaiveBoard naive{Size()};
        for (const Cell cell : line) {
            while (board.height(cell.column) < cell.row - 1) {
                const char filler = random() % 2 == 0 ? 'B' : 'Y';
                board.insert(filler, cell.column);
                naive.insert(filler, cell.column);
            }
            naive.insert(player, cell.column);
            if (cell != line.back()) {
                board.insert(player, cell.column);
            }
        }
        if (naive.winningLine() == line) {
            return {board, line.back().column};
        }
    }
}

TEST(Board, EachOfThe69LinesWinsForBothPlayers) {
    const auto lines = classicLines();
    ASSERT_EQ(lines.size(), 69U);
    for (const auto& line : lines) {
        for (const char player : {'B', 'Y'}) {
            auto [board, column] = oneDiscShortOf(line, player);
            EXPECT_EQ(board.findWinner(), ' ') << board.toString();
            ASSERT_TRUE(board.insert(player, column));
            EXPECT_EQ(board.findWinner(), player) << board.toString();
            EXPECT_EQ(board.winningLine(), line) << board.toString();
        }
    }
}

void compareOneGame(Size size, std::mt19937& random, bool avoidWins) {
    Board board(size);
    NaiveBoard naive(size);
    char player = 'B';
    while (board.findWinner() == ' ' && !naive.isFull()) {
        // Columns off the board, and full ones, are tried too.
        const int column = static_cast<int>(random() % 11);
        const bool fits = naive.insert(player, column);
        const bool wins = fits && naive.topDiscWins(column);
        if (wins && avoidWins && random() % 50 != 0) {
            naive.removeTop(column);
            continue;
        }
        ASSERT_EQ(board.insert(player, column), fits);
        ASSERT_EQ(board.toString(), naive.toString());
        ASSERT_EQ(board.findWinner(), wins ? player : ' ') << board.toString();
        ASSERT_EQ(board.boardIsFull(), naive.isFull());
        if (fits) {
            player = player == 'B' ? 'Y' : 'B';
        }
    }
    ASSERT_EQ(board.winningLine(), naive.winningLine()) << board.toString();
}

TEST(Board, AgreesWithANaiveBoardOnRandomGamesAtEverySize) {
    std::mt19937 random(2019);
    for (const Size size : allSizes()) {
        for (int game = 0; game < 100; ++game) {
            // Putting off wins takes games to the top rows and to a full board.
            ASSERT_NO_FATAL_FAILURE(compareOneGame(size, random, game % 2 == 0)) << size.toString();
        }
    }
}

TEST(Board, ReachesThePublishedNumberOfPositions) {
    // OEIS A212693, by John Tromp. A won position counts, and is not played on from.
    const std::vector<std::size_t> published{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275};
    std::unordered_map<std::string, Board> positions{{Board().toString(), Board()}};
    std::vector<std::size_t> counted{positions.size()};
    for (const char player : std::string("BYBYBYBY")) {
        std::unordered_map<std::string, Board> next;
        for (const auto& [picture, board] : positions) {
            for (int column = 1; column <= 7 && board.findWinner() == ' '; ++column) {
                if (Board child = board; child.insert(player, column)) {
                    next.emplace(child.toString(), child);
                }
            }
        }
        positions = std::move(next);
        counted.push_back(positions.size());
    }
    EXPECT_EQ(counted, published);
}

}  // namespace
}  // namespace connect4::test
