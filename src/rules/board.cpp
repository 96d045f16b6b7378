// The rules of Connect Four, on a plain array. board.hpp says what each function promises.

#include <connect4/board.hpp>

#include <cassert>

namespace connect4 {

std::string Board::toString() const {
    std::string text;
    // Row 1 is at the bottom, so it is printed last.
    for (int row = size_.rows(); row >= 1; --row) {
        for (int column = 1; column <= size_.columns(); ++column) {
            text += cells_[column][row];
            if (column < size_.columns()) {
                text += ' ';
            }
        }
        text += '\n';
    }
    return text;
}

bool Board::insert(char player, int column) {
    if (player != 'B' && player != 'Y') {
        return false;
    }
    if (!size_.hasColumn(column) || heights_[column] == size_.rows()) {
        return false;
    }
    heights_[column] += 1;
    const int row = heights_[column];
    cells_[column][row] = player;
    return true;
}

bool Board::boardIsFull() const {
    for (int column = 1; column <= size_.columns(); ++column) {
        if (heights_[column] < size_.rows()) {
            return false;
        }
    }
    return true;
}

char Board::findWinner() const {
    for (const char player : {'B', 'Y'}) {
        for (int column = 1; column <= size_.columns(); ++column) {
            for (int row = 1; row <= size_.rows(); ++row) {
                if (cells_[column][row] == player && isInFour({column, row})) {
                    return player;
                }
            }
        }
    }
    return ' ';
}

bool Board::isInFour(Cell cell) const {
    if (at(cell) == '.') {
        return false;
    }
    // The four directions are across, up, diagonally up and diagonally down.
    return lineLength(cell, 1, 0) >= 4 || lineLength(cell, 0, 1) >= 4 ||
           lineLength(cell, 1, 1) >= 4 || lineLength(cell, 1, -1) >= 4;
}

int Board::lineLength(Cell cell, int right, int up) const {
    const char player = cells_[cell.column][cell.row];
    assert(player != '.');
    // Walk away from the cell while the discs match, first one way and then the other. The border
    // of empty cells stops each walk before it can leave the array.
    int length = 1;
    for (int i = 1; cells_[cell.column + i * right][cell.row + i * up] == player; ++i) {
        ++length;
    }
    for (int i = 1; cells_[cell.column - i * right][cell.row - i * up] == player; ++i) {
        ++length;
    }
    return length;
}

char Board::at(Cell cell) const {
    const bool onBoard = size_.hasColumn(cell.column) && cell.row >= 1 && cell.row <= size_.rows();
    return onBoard ? cells_[cell.column][cell.row] : '.';
}

int Board::height(int column) const {
    return size_.hasColumn(column) ? heights_[column] : 0;
}

std::vector<Cell> Board::winningLine() const {
    std::vector<Cell> line;
    for (int column = 1; column <= size_.columns(); ++column) {
        for (int row = 1; row <= size_.rows(); ++row) {
            if (isInFour({column, row})) {
                line.push_back({column, row});
            }
        }
    }
    return line;
}

}  // namespace connect4
