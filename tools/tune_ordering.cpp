// Refits the move-ordering weights to node counts, and prints them for ordering_weights.hpp.
//
//     tune_ordering ROUNDS
//
// This is Spall's SPSA: each round solves one random 7x6 position with all the weights nudged one
// way and then the opposite way, and steps towards whichever took fewer nodes.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "solver/next_beta.hpp"
#include "solver/searcher.hpp"
#include "text/number.hpp"

namespace {

using namespace connect4;
using namespace connect4::search;

constexpr std::size_t kinds = std::tuple_size_v<OrderingWeights>;
using Point = std::array<std::array<double, feature::Count>, kinds>;

struct NodeCounter final : Monitor {
    static constexpr std::uint64_t limit = 600'000;
    std::uint64_t total = 0;

    bool shouldStop(std::uint64_t nodes) override { return (total += nodes) >= limit; }
};

OrderingWeights rounded(const Point& point, const Point& nudge, double times) {
    OrderingWeights weights{};
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        std::ranges::transform(
            point[kind], nudge[kind], weights[kind].begin(),
            [&](double at, double by) { return static_cast<int>(std::lround(at + times * by)); });
    }
    return weights;
}

double nodesToSolve(const Game& game, const OrderingWeights& weights) {
    SharedState shared(2);
    shared.weights = weights;
    const auto searcher = makeSearcher(game.size(), Instructions::Avx512, shared);
    NodeCounter counter;
    ScoreRange known = boundsWithoutSearch(game);
    for (std::optional<int> beta;
         counter.total < NodeCounter::limit && (beta = nextBeta(game, known, {}));) {
        known = known.narrowedBy(searcher->searchNullWindow(game.moves(), *beta, counter));
    }
    return static_cast<double>(counter.total) + 100;
}

Game randomPosition(std::mt19937& random) {
    const auto discs = static_cast<int>(10 + random() % 8);
    Game game;
    while (game.moveCount() < discs) {
        const auto column = static_cast<int>(1 + random() % 7);
        if (game.canPlay(column)) {
            game = boundsWithoutSearch(game.after(column)).isExact() ? Game() : game.after(column);
        }
    }
    return game;
}

/// The four kinds of node mostly want the same, so most of a nudge is common to them.
Point randomNudge(std::mt19937& random) {
    const auto sign = [&] { return random() % 2 == 0 ? 1.0 : -1.0; };
    Point nudge{};
    for (std::size_t which = 0; which < feature::Count; ++which) {
        const double size = 4 + static_cast<double>(std::abs(tunedWeights[0][which])) / 8;
        const double common = sign();
        for (auto& kind : nudge) {
            kind[which] = size * (0.8 * common + 0.6 * sign());
        }
    }
    return nudge;
}

void tune(int rounds) {
    std::mt19937 random(1);
    Point point{};
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        std::ranges::copy(tunedWeights[kind], point[kind].begin());
    }
    for (int round = 0; round < rounds; ++round) {
        const Game game = randomPosition(random);
        const Point nudge = randomNudge(random);
        const double gain = std::log(nodesToSolve(game, rounded(point, nudge, -1)) /
                                     nodesToSolve(game, rounded(point, nudge, 1)));
        const double step = 0.08 * std::clamp(gain, -1.0, 1.0) * (rounds - round) / rounds;
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            std::ranges::transform(point[kind], nudge[kind], point[kind].begin(),
                                   [&](double at, double by) { return at + step * by; });
        }
    }
    for (const Weights& weights : rounded(point, {}, 0)) {
        fmt::print("    {{{}}},\n", fmt::join(weights, ", "));
    }
}

}  // namespace

int main(int argc, char** argv) {
    try {
        tune(parseWholeNumber(argc == 2 ? argv[1] : "").value());
    } catch (const std::exception&) {
        std::fputs("usage: tune_ordering ROUNDS\n", stderr);
        return 2;
    }
}
