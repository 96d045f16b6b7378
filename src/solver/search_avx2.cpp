// Compiled for AVX2. It must define no function that another file could share, or the linker might
// give this copy to code that runs on any processor: hence the local type and the flattening.

#include <immintrin.h>

#include "solver/search.hpp"

namespace connect4::search {
namespace {

struct Avx2Lanes {
    static constexpr int width = 4;
    using Vector [[gnu::vector_size(width * sizeof(std::uint64_t))]] = std::uint64_t;

    static unsigned zeroLanes(Vector vector) {
        return static_cast<unsigned>(_mm256_movemask_pd(reinterpret_cast<__m256d>(vector == 0)));
    }

    /// AVX2 has no popcount, so each nibble's count is looked up, and a lane's bytes are summed.
    static Vector countTimes(Vector vector, std::int64_t weight) {
        const __m256i counts = _mm256_broadcastsi128_si256(
            _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        const auto lookUp = [&](Vector halves) {
            return _mm256_shuffle_epi8(counts,
                                       reinterpret_cast<__m256i>(halves & 0x0F0F0F0F0F0F0F0F));
        };
        const __m256i sums = _mm256_sad_epu8(lookUp(vector) + lookUp(vector >> 4), __m256i{});
        return reinterpret_cast<Vector>(_mm256_mul_epi32(sums, _mm256_set1_epi64x(weight)));
    }
};

}  // namespace

[[gnu::flatten]] Searcher* newAvx2Searcher(Size size, SharedState& shared) {
    return newSearcher<Avx2Lanes>(size, shared);
}

}  // namespace connect4::search
