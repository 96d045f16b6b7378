#include "match/openings.hpp"

#include <connect4/solver.hpp>

#include <set>
#include <string>
#include <utility>

#include "engine/dice.hpp"
#include "rules/solved_size.hpp"

namespace connect4 {
namespace {

/// One game for each board that has so many discs.
std::vector<Game> everyPosition(Size size, int discs) {
    std::vector<Game> positions{Game(size)};
    for (int disc = 0; disc < discs; ++disc) {
        std::set<std::string> seen;
        for (const Game& game : std::exchange(positions, {})) {
            for (int column = 1; column <= size.columns(); ++column) {
                if (game.canPlay(column) &&
                    seen.insert(game.after(column).board().toString()).second) {
                    positions.push_back(game.after(column));
                }
            }
        }
    }
    return positions;
}

}  // namespace

std::vector<Game> balancedOpenings(Size size, std::size_t count, std::uint64_t seed) {
    std::vector<Game> untried = everyPosition(size, isSolvedExactly(size) ? 6 : 4);
    Solver solver(size, {.threads = 1, .memoryMegabytes = 1});
    const SearchLimits limits{.window = {-1, 1},
                              .nodes = isSolvedExactly(size) ? SearchLimits().nodes : 5000};
    Dice dice(seed);
    std::vector<Game> openings;
    while (openings.size() < count && !untried.empty()) {
        std::swap(untried[static_cast<std::size_t>(dice.below(static_cast<int>(untried.size())))],
                  untried.back());
        if (const ScoreRange range = solver.solve(untried.back(), limits);
            range.lowest <= 0 && range.highest >= 0) {
            openings.push_back(untried.back());
        }
        untried.pop_back();
    }
    openings.reserve(count);
    for (std::size_t repeated = 0; openings.size() < count; ++repeated) {
        openings.push_back(openings.at(repeated));
    }
    return openings;
}

}  // namespace connect4
