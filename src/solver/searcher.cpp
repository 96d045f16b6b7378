#include "solver/searcher.hpp"

#include "solver/search.hpp"

namespace connect4::search {

Searcher::Searcher() = default;
Searcher::~Searcher() = default;

ScoreRange boundsWithoutSearch(const Game& game) {
    if (game.isOver()) {
        const int score = game.winner() ? -scoreOfWin(game.size().cells(), game.moveCount()) : 0;
        return {score, score};
    }
    const Rules<WideGeometry> rules(game.size());
    return rules.boundsWithoutSearch(rules.positionAfter(game.moves()));
}

Instructions usableInstructions([[maybe_unused]] Instructions wanted) {
#ifdef CONNECT4_X86_64
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512vpopcntdq");
    if (avx2) {
        return std::min(wanted, avx512 ? Instructions::Avx512 : Instructions::Avx2);
    }
#endif
    return Instructions::Portable;
}

std::unique_ptr<Searcher> makeSearcher(Size size, Instructions instructions, SharedState& shared) {
    switch (usableInstructions(instructions)) {
#ifdef CONNECT4_X86_64
    case Instructions::Avx512:
        return std::unique_ptr<Searcher>(newAvx512Searcher(size, shared));
    case Instructions::Avx2:
        return std::unique_ptr<Searcher>(newAvx2Searcher(size, shared));
#endif
    default:
        return std::unique_ptr<Searcher>(newSearcher<PortableLanes>(size, shared));
    }
}

}  // namespace connect4::search
