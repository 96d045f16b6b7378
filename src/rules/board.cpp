#include <connect4/board.hpp>

#include <cassert>

namespace connect4 {

std::string Board::toString() const {
    std::string text;
    for (int row = size_.rows(); row >= 1; --row) {
        for (int column = 1; column <= size_.columns(); ++column) {
            text += cells_[column][row];
            text += column < size_.columns() ? ' ' : '\n';
        }
    }
    return text;
}

bool Board::insert(char player, int column) {
    if ((player != 'B' && player != 'Y') || !size_.hasColumn(column) ||
        heights_[column] == size_.rows()) {
        return false;
    }
    const int row = ++heights_[column];
    cells_[column][row] = player;
    return true;
}

bool Board::boardIsFull() const {
    for (int column = 1; column <= size_.columns(); ++column) {
        if (cells_[column][size_.rows()] == '.') {
            return false;
        }
    }
    return true;
}

char Board::findWinner() const {
    for (const char player : {'B', 'Y'}) {
        for (const Cell cell : winningLine()) {
            if (at(cell) == player) {
                return player;
            }
        }
    }
    return ' ';
}

char Board::at(Cell cell) const {
    const bool onBoard = size_.hasColumn(cell.column) && cell.row >= 1 && cell.row <= size_.rows();
    return onBoard ? cells_[cell.column][cell.row] : '.';
}

int Board::height(int column) const {
    return size_.hasColumn(column) ? heights_[column] : 0;
}

bool Board::isInFour(Cell cell) const {
    if (at(cell) == '.') {
        return false;
    }
    // Across, up, and the two diagonals.
    return lineLength(cell, 1, 0) >= 4 || lineLength(cell, 0, 1) >= 4 ||
           lineLength(cell, 1, 1) >= 4 || lineLength(cell, 1, -1) >= 4;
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

int Board::lineLength(Cell cell, int right, int up) const {
    const char player = cells_[cell.column][cell.row];
    assert(player != '.');
    int length = 1;
    for (int i = 1; cells_[cell.column + i * right][cell.row + i * up] == player; ++i) {
        ++length;
    }
    for (int i = 1; cells_[cell.column - i * right][cell.row - i * up] == player; ++i) {
        ++length;
    }
    return length;
}

}  // namespace connect4
