// The two ends of tools/make-book.
//
//     book positions          prints the moves of each position on the book's last level
//     book pack < SCORES      reads their "MOVES SCORE" lines, and writes the whole book

#include "solver/book.hpp"

#include <algorithm>
#include <climits>
#include <iostream>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <vector>

namespace {

using namespace connect4::search;
using Scores = std::vector<std::optional<signed char>>;

/// Calls `visit` with each column, from 1, and the position after it; or nothing if it wins.
template <class Visit>
void forEachMove(const ClassicPosition& position, Visit visit) {
    for (int column = 0; column < ClassicGeometry::columns(); ++column) {
        if (const auto move = landingCell(classicRules.geometry, position.occupied, column)) {
            const bool wins = (move & position.myThreats) != 0;
            visit(column + 1,
                  wins ? std::nullopt : std::optional(classicRules.after(position, move)));
        }
    }
}

/// Depth first, so that neighbours in the list share much of their search.
void printPositions(const ClassicPosition& position, const std::string& moves,
                    std::unordered_set<std::uint64_t>& seen) {
    if (!seen.insert(classicRules.keyOf(position.mine, position.occupied, position.discs)).second) {
        return;
    }
    if (position.discs == bookDiscs) {
        std::cout << moves << '\n';
        return;
    }
    forEachMove(position, [&](int column, const std::optional<ClassicPosition>& next) {
        if (next) {
            printPositions(*next, moves + std::to_string(column), seen);
        }
    });
}

/// Adds the scores that follow from those of the last level.
int backUp(const ClassicPosition& position, Scores& scores) {
    const bool hasSlot = position.discs % 2 == 0;
    if (const auto known = hasSlot ? scores[bookSlot(position)] : std::nullopt) {
        return *known;
    }
    if (position.discs == bookDiscs) {
        throw std::runtime_error("a position of the last level has no score");
    }
    int best = INT_MIN;
    forEachMove(position, [&](int /*column*/, const std::optional<ClassicPosition>& next) {
        best =
            std::max(best, next ? -backUp(*next, scores) : classicRules.winAt(position.discs + 1));
    });
    if (hasSlot) {
        scores[bookSlot(position)] = static_cast<signed char>(best);
    }
    return best;
}

void pack() {
    Scores scores(bookSlots());
    std::string moves;
    for (int score = 0; std::cin >> moves >> score;) {
        const connect4::Game game = connect4::Game::fromMoves(moves);
        scores[bookSlot(classicRules.positionAfter(game.moves()))] =
            static_cast<signed char>(score);
    }
    backUp(classicRules.positionAfter({}), scores);
    std::cout << packBook(scores);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        std::ios::sync_with_stdio(false);
        const std::string step = argc == 2 ? argv[1] : "";
        if (step == "positions") {
            std::unordered_set<std::uint64_t> seen;
            printPositions(classicRules.positionAfter({}), "", seen);
        } else if (step == "pack") {
            pack();
        } else {
            throw std::runtime_error("usage: book positions | book pack");
        }
        return std::cout.flush() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
