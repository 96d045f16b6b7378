#include "proof/tactics.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>

#include "proof/threats.hpp"

namespace connect4 {

std::vector<int> columnsFromCentre(const Game& game) {
    std::vector<int> columns;
    for (int column = 1; column <= game.size().columns(); ++column) {
        if (game.canPlay(column)) {
            columns.push_back(column);
        }
    }
    std::ranges::stable_sort(
        columns, {}, [&](int column) { return std::abs(2 * column - game.size().columns() - 1); });
    return columns;
}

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

std::vector<Cell> immediateThreats(const Game& game) {
    const Side side = opponent(game.turn());
    std::vector<Cell> threats;
    for (const int column : winningColumns(game, side)) {
        threats.push_back(landingCell(game.board(), column));
    }
    if (threats.size() == 1 && isThreat(game.board(), above(threats.front()), side)) {
        threats.push_back(above(threats.front()));
    }
    return threats;
}

std::vector<int> columnsThatGiveTheCellAbove(const Game& game) {
    std::vector<int> columns;
    for (int column = 1; column <= game.size().columns(); ++column) {
        if (game.canPlay(column) && game.after(column).canPlay(column) &&
            game.after(column).after(column).winner()) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::optional<Cell> avoidableLossAfter(const Game& game, int column) {
    const auto lossAfter = [&](int played) -> std::optional<Cell> {
        const Game next = game.after(played);
        const std::vector<int> wins = winningColumns(next, next.turn());
        return wins.empty() ? std::nullopt : std::optional(landingCell(next.board(), wins.front()));
    };
    const auto loses = [&](int played) { return lossAfter(played).has_value(); };
    return std::ranges::all_of(columnsFromCentre(game), loses) ? std::nullopt : lossAfter(column);
}

int appeal(const Game& game, int column) {
    assert(game.canPlay(column));
    // The index is the number of discs in the four. Blocking three earns no more than blocking two,
    // so that only a level's depth decides whether it sees a threat.
    constexpr std::array building{2, 4, 8, 8};
    constexpr std::array blocking{0, 3, 6, 6};
    const Board& board = game.board();
    int total = 0;
    for (const Four& four : foursThrough(game.size(), landingCell(board, column))) {
        const auto mine = static_cast<std::size_t>(discsIn(board, four, game.turn()));
        const auto theirs = static_cast<std::size_t>(discsIn(board, four, opponent(game.turn())));
        total += (theirs == 0 ? building.at(mine) : 0) + (mine == 0 ? blocking.at(theirs) : 0);
    }
    return total;
}

}  // namespace connect4
