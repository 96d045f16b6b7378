#pragma once

#include <string>
#include <string_view>

namespace connect4 {

/// The dimensions of a board: always from 4x4 to 9x9, and 7x6 by default.
class Size {
public:
    static constexpr int minSide = 4;
    static constexpr int maxSide = 9;

    constexpr Size() = default;

    /// Throws std::invalid_argument if a side is out of range.
    Size(int columns, int rows);

    /// Reads columns by rows, as in "8x7". Throws std::invalid_argument.
    static Size parse(std::string_view text);

    constexpr int columns() const { return columns_; }
    constexpr int rows() const { return rows_; }
    constexpr int cells() const { return columns_ * rows_; }
    constexpr bool hasColumn(int column) const { return column >= 1 && column <= columns_; }

    std::string toString() const;

    friend constexpr bool operator==(Size, Size) = default;

private:
    int columns_ = 7;
    int rows_ = 6;
};

}  // namespace connect4
