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

/// The grid and the discs in it. A board takes either player's disc at any time, so the caller
/// keeps track of whose turn it is. The class Game does that for the rest of the program.
class Board {
public:
    /// An empty board of 7 columns and 6 rows.
    constexpr Board() : Board(Size()) {}

    constexpr explicit Board(Size size) : size_(size) {
        for (auto& column : cells_) {
            for (char& cell : column) {
                cell = '.';
            }
        }
    }

    /// The rows from top to bottom, each like ". . B Y . . .\n".
    std::string toString() const;

    /// Drops a disc of `player` ('B' or 'Y') to the lowest free cell of `column` (from 1). Returns
    /// false, with the board unchanged, for any other player or a column out of range or full.
    bool insert(char player, int column);

    /// True if no column has room for another disc.
    bool boardIsFull() const;

    /// 'B' or 'Y' if that player has four in a row, else ' '. If both have, which no game can
    /// reach, it is 'B'.
    char findWinner() const;

    Size size() const { return size_; }

    /// 'B', 'Y' or '.'. A cell off the board is '.'.
    char at(Cell cell) const;

    /// How many discs are in `column`; 0 for a column off the board.
    int height(int column) const;

    /// Whether `cell` holds a disc that is part of four in a row.
    bool isInFour(Cell cell) const;

    /// Every cell that is part of four in a row, column by column.
    std::vector<Cell> winningLine() const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    /// How many discs like the one in `cell` lie in an unbroken line through it. One step along
    /// the line goes `right` columns and `up` rows, so (1, 0) is across and (1, 1) is a diagonal.
    int lineLength(Cell cell, int right, int up) const;

    Size size_;
    /// cells_[column][row] is 'B', 'Y' or '.'. The array has a border of '.' all around the board,
    /// so columns and rows can count from 1, and a line of discs always ends inside the array.
    char cells_[Size::maxSide + 2][Size::maxSide + 2]{};  // NOLINT(modernize-avoid-c-arrays)
    /// heights_[column] is how many discs are in that column.
    int heights_[Size::maxSide + 1]{};  // NOLINT(modernize-avoid-c-arrays)
};

}  // namespace connect4
