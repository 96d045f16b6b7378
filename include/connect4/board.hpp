#pragma once

#include <connect4/size.hpp>

#include <string>
#include <vector>

namespace connect4 {

/// A place on the board. Columns count from 1 at the left, rows from 1 at the bottom.
struct Cell {
    int column = 1;
    int row = 1;

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// The grid and the discs in it. It takes either player's disc at any time: turns and the end of
/// play are Game's business.
class Board {
public:
    /// An empty board of 7 columns and 6 rows.
    Board() = default;
    explicit Board(Size size) : size_(size) {}

    /// The rows from top to bottom, each like ". . B Y . . .\n".
    std::string toString() const;

    /// Drops a disc of `player` ('B' or 'Y') to the lowest free cell of `column` (from 1). Returns
    /// false, with the board unchanged, for any other player or a column out of range or full.
    bool insert(char player, int column);

    bool boardIsFull() const;

    /// 'B' or 'Y' if that player has four in a row, else ' '. If both have, which no game can
    /// reach, it is 'B'.
    char findWinner() const;

    Size size() const { return size_; }

    /// 'B', 'Y' or '.'. A cell off the board is '.'.
    char at(Cell cell) const;

    /// How many discs are in `column`; 0 for a column off the board.
    int height(int column) const;

    /// Every cell that is part of four in a row, column by column.
    std::vector<Cell> winningLine() const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    Size size_;
    // One bit a cell, laid out as src/rules/bit_rules.hpp shows.
    __uint128_t blue_ = 0;
    __uint128_t yellow_ = 0;
};

}  // namespace connect4
