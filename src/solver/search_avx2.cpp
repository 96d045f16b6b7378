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
};

}  // namespace

[[gnu::flatten]] Searcher* newAvx2Searcher(Size size, SharedState& shared) {
    return newSearcher<Avx2Lanes>(size, shared);
}

}  // namespace connect4::search
