#include <connect4/board.hpp>

#include "rules/bit_rules.hpp"

namespace connect4 {

std::string Board::toString() const {
    std::string text;
    for (int row = size_.rows(); row >= 1; --row) {
        for (int column = 1; column <= size_.columns(); ++column) {
            text += at({column, row});
            text += column < size_.columns() ? ' ' : '\n';
        }
    }
    return text;
}

bool Board::insert(char player, int column) {
    if ((player != 'B' && player != 'Y') || !size_.hasColumn(column)) {
        return false;
    }
    const auto cell = landingCell(WideGeometry{size_}, blue_ | yellow_, column - 1);
    (player == 'B' ? blue_ : yellow_) |= cell;
    return cell != 0;
}

bool Board::boardIsFull() const {
    for (int column = 1; column <= size_.columns(); ++column) {
        if (at({column, size_.rows()}) == '.') {
            return false;
        }
    }
    return true;
}

char Board::findWinner() const {
    const WideGeometry geometry{size_};
    if (hasFour(geometry, blue_)) {
        return 'B';
    }
    return hasFour(geometry, yellow_) ? 'Y' : ' ';
}

char Board::at(Cell cell) const {
    if (!size_.hasColumn(cell.column) || cell.row < 1 || cell.row > size_.rows()) {
        return '.';
    }
    const auto bit = cellAt(WideGeometry{size_}, cell.column - 1, cell.row - 1);
    if ((blue_ & bit) != 0) {
        return 'B';
    }
    return (yellow_ & bit) != 0 ? 'Y' : '.';
}

int Board::height(int column) const {
    int discs = 0;
    while (at({column, discs + 1}) != '.') {
        ++discs;
    }
    return discs;
}

std::vector<Cell> Board::winningLine() const {
    const WideGeometry geometry{size_};
    const auto winning = cellsInFours(geometry, blue_) | cellsInFours(geometry, yellow_);
    std::vector<Cell> line;
    for (int column = 1; column <= size_.columns(); ++column) {
        for (int row = 1; row <= size_.rows(); ++row) {
            if ((winning & cellAt(geometry, column - 1, row - 1)) != 0) {
                line.push_back({column, row});
            }
        }
    }
    return line;
}

}  // namespace connect4
