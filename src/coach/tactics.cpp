#include "coach/tactics.hpp"

#include <array>
#include <cassert>
#include <utility>

namespace connect4 {
namespace {

int lineAppeal(const Game& game, Cell start, int right, int up) {
    const Size size = game.size();
    const auto isOnBoard = [&](Cell cell) {
        return size.hasColumn(cell.column) && cell.row >= 1 && cell.row <= size.rows();
    };
    if (!isOnBoard(start) || !isOnBoard({start.column + 3 * right, start.row + 3 * up})) {
        return 0;
    }
    std::size_t mine = 0;
    std::size_t theirs = 0;
    for (int i = 0; i < 4; ++i) {
        const char disc = game.board().at({start.column + i * right, start.row + i * up});
        mine += disc == discOf(game.turn()) ? 1U : 0U;
        theirs += disc == discOf(opponent(game.turn())) ? 1U : 0U;
    }
    // Blocking three earns no more than blocking two: whether a threat is seen is not a matter of
    // taste.
    constexpr std::array building{2, 4, 8, 8};
    constexpr std::array blocking{0, 3, 6, 6};
    return (theirs == 0 ? building.at(mine) : 0) + (mine == 0 ? blocking.at(theirs) : 0);
}

}  // namespace

std::vector<int> winningColumns(const Game& game, Side side) {
    std::vector<int> columns;
    for (int column = 1; column <= game.size().columns() && !game.winner(); ++column) {
        if (Board board = game.board();
            board.insert(discOf(side), column) && board.isInFour({column, board.height(column)})) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::vector<int> columnsThatGiveTheCellAbove(const Game& game) {
    std::vector<int> columns;
    for (int column = 1; column <= game.size().columns(); ++column) {
        if (game.canPlay(column)) {
            const Game next = game.after(column);
            if (next.canPlay(column) && next.after(column).winner()) {
                columns.push_back(column);
            }
        }
    }
    return columns;
}

int appeal(const Game& game, int column) {
    assert(game.canPlay(column));
    const int row = game.board().height(column) + 1;
    int total = 0;
    for (const auto& [right, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        for (int back = 0; back < 4; ++back) {
            total += lineAppeal(game, {column - back * right, row - back * up}, right, up);
        }
    }
    return total;
}

}  // namespace connect4
