#pragma once

// The search looks at a position's moves side by side, one column to each lane of a vector. A
// `Lanes` type has a `Vector` of `width` sets; zeroLanes(), a bit for each lane that is zero; and
// countTimes(), the number of cells in each lane times a weight.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "solver/geometry.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace connect4::search {

/// One column at a time. `Tag` only keeps apart the code that is compiled for different processors.
template <class Set, class Tag>
struct OneLane {
    using Vector = Set;
    static constexpr int width = 1;

    static unsigned zeroLanes(Vector vector) { return vector == 0 ? 1 : 0; }
    static Vector countTimes(Vector vector, std::int64_t weight) {
        const std::int64_t product = countCells(vector) * weight;
        return static_cast<Set>(product);
    }
};

#ifdef __wasm_simd128__
struct PortableLanes {
    static constexpr int width = 2;
    using Vector [[gnu::vector_size(width * sizeof(std::uint64_t))]] = std::uint64_t;

    static unsigned zeroLanes(Vector vector) {
        return wasm_i64x2_bitmask(reinterpret_cast<v128_t>(vector == 0));
    }

    /// Only the low 32 bits of a lane are right, which are all that an ordering score keeps.
    static Vector countTimes(Vector vector, std::int64_t weight) {
        const v128_t quarters =
            wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_popcnt(reinterpret_cast<v128_t>(vector)));
        const auto halves = reinterpret_cast<Vector>(
            wasm_i32x4_dot_i16x8(quarters, wasm_i16x8_splat(static_cast<std::int16_t>(weight))));
        return halves + (halves >> 32);
    }
};
#else
using PortableLanes = OneLane<std::uint64_t, void>;
#endif

/// A set for each column, which can also be read and written a vector at a time.
template <class Set, class Lanes, int MaxColumns>
class PerColumn {
public:
    using Vector = typename Lanes::Vector;

    Set operator[](int column) const { return sets_[static_cast<unsigned>(column)]; }
    Set& operator[](int column) { return sets_[static_cast<unsigned>(column)]; }

    Vector load(int firstColumn) const {
        Vector vector;
        std::memcpy(&vector, sets_.data() + firstColumn, sizeof vector);
        return vector;
    }

    void store(int firstColumn, Vector vector) {
        std::memcpy(sets_.data() + firstColumn, &vector, sizeof vector);
    }

private:
    static constexpr std::size_t size =
        std::size_t{(MaxColumns + Lanes::width - 1) / Lanes::width} * Lanes::width;

    alignas(sizeof(Vector)) std::array<Set, size> sets_;
};

}  // namespace connect4::search
