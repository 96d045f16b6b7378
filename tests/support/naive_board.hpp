#pragma once

#include <connect4/board.hpp>

#include <array>
#include <string>
#include <vector>

namespace connect4::test {

/// All 36 sizes.
std::vector<Size> allSizes();

/// The rules on a plain array, sharing no code with the library, to check it against.
class NaiveBoard {
public:
    explicit NaiveBoard(Size size) : size_(size) {}

    Size size() const { return size_; }
    char at(int column, int row) const;
    bool hasRoom(int column) const;
    bool insert(char player, int column);
    void removeTop(int column);
    bool isFull() const;

    /// Whether the top disc of `column` is part of four in a row.
    bool topDiscWins(int column) const;
    std::vector<Cell> winningLine() const;
    std::string toString() const;

private:
    bool isInFour(int column, int row) const;

    Size size_;
    std::array<std::string, Size::maxSide + 1> stacks_;
};

}  // namespace connect4::test
