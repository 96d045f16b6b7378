#include "support/naive_board.hpp"

#include <utility>

namespace connect4::test {
namespace {

std::size_t index(int number) {
    return static_cast<std::size_t>(number);
}

}  // namespace

std::vector<Size> allSizes() {
    std::vector<Size> sizes;
    for (int columns = 4; columns <= 9; ++columns) {
        for (int rows = 4; rows <= 9; ++rows) {
            sizes.emplace_back(columns, rows);
        }
    }
    return sizes;
}

char NaiveBoard::at(int column, int row) const {
    if (column < 1 || column > size_.columns() || row < 1) {
        return '.';
    }
    const std::string& stack = stacks_[index(column)];
    return index(row) <= stack.size() ? stack[index(row - 1)] : '.';
}

bool NaiveBoard::hasRoom(int column) const {
    return column >= 1 && column <= size_.columns() && at(column, size_.rows()) == '.';
}

bool NaiveBoard::insert(char player, int column) {
    if (!hasRoom(column)) {
        return false;
    }
    stacks_[index(column)] += player;
    return true;
}

void NaiveBoard::removeTop(int column) {
    stacks_[index(column)].pop_back();
}

bool NaiveBoard::isFull() const {
    for (int column = 1; column <= size_.columns(); ++column) {
        if (hasRoom(column)) {
            return false;
        }
    }
    return true;
}

bool NaiveBoard::topDiscWins(int column) const {
    return isInFour(column, static_cast<int>(stacks_[index(column)].size()));
}

std::vector<Cell> NaiveBoard::winningLine() const {
    std::vector<Cell> cells;
    for (int column = 1; column <= size_.columns(); ++column) {
        for (int row = 1; at(column, row) != '.'; ++row) {
            if (isInFour(column, row)) {
                cells.push_back({column, row});
            }
        }
    }
    return cells;
}

std::string NaiveBoard::toString() const {
    std::string text;
    for (int row = size_.rows(); row >= 1; --row) {
        for (int column = 1; column <= size_.columns(); ++column) {
            text += {at(column, row), ' '};
        }
        text.back() = '\n';
    }
    return text;
}

bool NaiveBoard::isInFour(int column, int row) const {
    const char disc = at(column, row);
    for (const auto& [right, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        int run = 1;
        for (const int way : {1, -1}) {
            for (int step = way; at(column + step * right, row + step * up) == disc; step += way) {
                ++run;
            }
        }
        if (run >= 4) {
            return true;
        }
    }
    return false;
}

}  // namespace connect4::test
