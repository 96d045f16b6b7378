#pragma once

// The rules of the game on bitboards, called sets here. Columns and rows count from 0.
//
// A column takes `stride` bits, lowest row first, and at least one spare bit above it is always
// clear, so that no line runs on into the next column. With 4 rows and a stride of 5:
//
//     .  .  .  .     spare
//     3  8 13 18
//     2  7 12 17     A shift by 1 moves a set up, by `stride` to the right, and by `stride` - 1
//     1  6 11 16     or `stride` + 1 along a diagonal.
//     0  5 10 15
//
// A geometry has a `Bits` type, and columns(), rows() and stride().

#include <connect4/size.hpp>

namespace connect4::search {

/// Holds a board of any size.
struct WideGeometry {
    using Bits = __uint128_t;

    Size size;

    constexpr int columns() const { return size.columns(); }
    constexpr int rows() const { return size.rows(); }
    static constexpr int stride() { return Size::maxSide + 1; }
};

template <class Geometry>
using Bits = typename Geometry::Bits;

template <class Geometry>
constexpr Bits<Geometry> cellAt(const Geometry& geometry, int column, int row) {
    return Bits<Geometry>{1} << (column * geometry.stride() + row);
}

template <class Geometry>
constexpr Bits<Geometry> columnCells(const Geometry& geometry, int column) {
    return cellAt(geometry, column, geometry.rows()) - cellAt(geometry, column, 0);
}

/// The cells of every `step`-th row from `firstRow` up to `lastRow`, which may be the spare one.
template <class Geometry>
constexpr Bits<Geometry> rowCells(const Geometry& geometry, int firstRow, int lastRow,
                                  int step = 1) {
    Bits<Geometry> cells = 0;
    for (int column = 0; column < geometry.columns(); ++column) {
        for (int row = firstRow; row <= lastRow; row += step) {
            cells |= cellAt(geometry, column, row);
        }
    }
    return cells;
}

/// Where a disc dropped in `column` comes to rest; no cell if the column is full.
template <class Geometry>
constexpr Bits<Geometry> landingCell(const Geometry& geometry, Bits<Geometry> occupied,
                                     int column) {
    return (occupied + cellAt(geometry, column, 0)) & columnCells(geometry, column);
}

/// The first cell of each four in a row whose cells are `step` bits apart.
template <class Set>
constexpr Set startsOfFours(Set discs, int step) {
    const Set pairs = discs & (discs >> step);
    return pairs & (pairs >> (2 * step));
}

template <class Geometry>
constexpr bool hasFour(const Geometry& geometry, Bits<Geometry> discs) {
    const int stride = geometry.stride();
    return (startsOfFours(discs, 1) | startsOfFours(discs, stride - 1) |
            startsOfFours(discs, stride) | startsOfFours(discs, stride + 1)) != 0;
}

/// Cells where one more disc gives `discs` four in a row. Occupied cells, and bits that are not
/// cells, are not masked out. `Set` may be a vector of sets.
template <class Geometry, class Set>
constexpr Set winningCells(const Geometry& geometry, Set discs) {
    const auto along = [discs](int step) {
        const Set twoBefore = (discs << step) & (discs << (2 * step));
        const Set twoAfter = (discs >> step) & (discs >> (2 * step));
        return (twoBefore & ((discs << (3 * step)) | (discs >> step))) |
               (twoAfter & ((discs >> (3 * step)) | (discs << step)));
    };
    const int stride = geometry.stride();
    const Set onTopOfThree = (discs << 1) & (discs << 2) & (discs << 3);
    return onTopOfThree | along(stride - 1) | along(stride) | along(stride + 1);
}

}  // namespace connect4::search
