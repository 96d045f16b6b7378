#pragma once

// Fours and threats, as anyone can see them on the board.

#include <connect4/explanation.hpp>
#include <connect4/game.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace connect4 {

/// Four cells in a line, from the left, or from the bottom of a column.
using Four = std::array<Cell, 4>;

inline bool contains(const Four& four, Cell cell) {
    return std::ranges::find(four, cell) != four.end();
}

constexpr Cell above(Cell cell) {
    return {cell.column, cell.row + 1};
}

constexpr Cell below(Cell cell) {
    return {cell.column, cell.row - 1};
}

/// Where a disc dropped in `column` comes to rest.
inline Cell landingCell(const Board& board, int column) {
    return {column, board.height(column) + 1};
}

std::vector<Four> foursThrough(Size size, Cell cell);

int discsIn(const Board& board, const Four& four, Side side);

/// The one empty cell of a four in which `side` has the other three.
std::optional<Cell> missingCell(const Board& board, const Four& four, Side side);

/// The fours through `cell` in which the other side has no disc, the fullest first.
std::vector<Four> openFoursThrough(const Board& board, Cell cell, Side side);

/// A four in which `side` has the three cells other than `cell`, which must be empty.
std::optional<Four> fourCompletedAt(const Board& board, Cell cell, Side side);

/// True if the cell's row tends to go to `side`. As a board with an even number of rows fills up,
/// the first player gets the odd rows and the second the even ones. Other boards have no such rule.
inline bool isOwnRow(Size size, Cell cell, Side side) {
    return size.rows() % 2 == 0 && (cell.row % 2 == 1) == (side == Side::First);
}

bool isThreat(const Board& board, Cell cell, Side side);

}  // namespace connect4
