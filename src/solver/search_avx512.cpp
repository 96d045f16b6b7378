// Compiled for AVX-512. It must define no function that another file could share, or the linker
// might give this copy to code that runs on any processor: hence the local type and the flattening.

#include <immintrin.h>

#include "solver/search.hpp"

namespace connect4::search {
namespace {

struct Avx512Lanes {
    static constexpr int width = 8;
    using Vector [[gnu::vector_size(width * sizeof(std::uint64_t))]] = std::uint64_t;

    static unsigned zeroLanes(Vector vector) {
        const auto lanes = reinterpret_cast<__m512i>(vector);
        return _mm512_testn_epi64_mask(lanes, lanes);
    }

    static Vector countTimes(Vector vector, std::int64_t weight) {
        return reinterpret_cast<Vector>(
            _mm512_maskz_mul_epi32(0xFF, _mm512_popcnt_epi64(reinterpret_cast<__m512i>(vector)),
                                   _mm512_set1_epi64(weight)));
    }
};

}  // namespace

[[gnu::flatten]] Searcher* newAvx512Searcher(Size size, SharedState& shared) {
    return newSearcher<Avx512Lanes>(size, shared);
}

}  // namespace connect4::search
