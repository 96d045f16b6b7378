#pragma once

// The three bit layouts that the search is compiled for. See bit_rules.hpp for the picture.

#include <connect4/size.hpp>

#include <bit>
#include <cstdint>

#include "solver/bit_rules.hpp"

namespace connect4::search {

/// 7x6 with every shift known to the compiler. A column is a byte, so a mirror is a byte swap.
struct ClassicGeometry {
    using Bits = std::uint64_t;

    constexpr explicit ClassicGeometry(Size /*size*/ = {}) {}
    static constexpr int columns() { return 7; }
    static constexpr int rows() { return 6; }
    static constexpr int stride() { return 8; }
};

/// Any size that fits 64 bits: all but the six largest, which take WideGeometry.
struct NarrowGeometry {
    using Bits = std::uint64_t;

    Size size;

    static constexpr bool fits(Size size) { return size.columns() * (size.rows() + 1) <= 64; }
    constexpr int columns() const { return size.columns(); }
    constexpr int rows() const { return size.rows(); }
    constexpr int stride() const { return size.rows() + 1; }
};

/// The constant bitboards of a geometry.
template <class Geometry>
struct Masks {
    using Set = Bits<Geometry>;

    Set board;
    Set bottom;
    /// The bit above each column.
    Set spare;
    /// The top row and every second one under it. With 6 rows, these are the even rows.
    Set upper;
    Set lower;

    constexpr explicit Masks(const Geometry& geometry)
        : board(rowCells(geometry, 0, geometry.rows() - 1)),
          bottom(rowCells(geometry, 0, 0)),
          spare(rowCells(geometry, geometry.rows(), geometry.rows())),
          upper(rowCells(geometry, 1 - geometry.rows() % 2, geometry.rows() - 1, 2)),
          lower(board & ~upper) {}
};

constexpr int countCells(std::uint64_t cells) {
    return __builtin_popcountll(cells);
}

constexpr int countCells(__uint128_t cells) {
    return countCells(static_cast<std::uint64_t>(cells)) +
           countCells(static_cast<std::uint64_t>(cells >> 64));
}

/// `cells` must not be empty.
constexpr int lowestIndex(std::uint64_t cells) {
    return __builtin_ctzll(cells);
}

constexpr int lowestIndex(__uint128_t cells) {
    const auto low = static_cast<std::uint64_t>(cells);
    return low != 0 ? lowestIndex(low) : 64 + lowestIndex(static_cast<std::uint64_t>(cells >> 64));
}

template <class Set>
constexpr Set lowestCell(Set cells) {
    return cells & -cells;
}

template <class Set>
constexpr Set withoutLowestCell(Set cells) {
    return cells & (cells - 1);
}

}  // namespace connect4::search
