// The two ends of tools/make-book.
//
//     book positions          prints the moves of each position on the book's last level
//     book pack < SCORES      reads their "MOVES SCORE" lines, and writes the whole book

#include "solver/book.hpp"

#include <connect4/solver.hpp>

#include <algorithm>
#include <climits>
#include <iostream>
#include <map>
#include <set>
#include <stdexcept>
#include <string>

namespace {

using connect4::Game;
using namespace connect4::search;

template <class Visit>
void forEachChild(const Game& game, Visit visit) {
    for (int column = 1; column <= game.size().columns(); ++column) {
        if (game.canPlay(column)) {
            visit(game.after(column));
        }
    }
}

/// Depth first, so that neighbours in the list share much of their search.
void printPositions(const Game& game, std::set<std::uint32_t>& seen) {
    if (game.isOver() || !seen.insert(bookKey(game.board())).second) {
        return;
    }
    if (game.moveCount() == bookDiscs) {
        std::cout << game.moveString() << '\n';
    } else {
        forEachChild(game, [&](const Game& child) { printPositions(child, seen); });
    }
}

/// Adds the scores that follow from those of the last level.
int backUp(const Game& game, std::map<std::uint32_t, int>& scores) {
    if (game.isOver()) {
        return -connect4::scoreOfWin(game.size().cells(), game.moveCount());
    }
    const std::uint32_t key = bookKey(game.board());
    if (!scores.contains(key)) {
        if (game.moveCount() == bookDiscs) {
            throw std::runtime_error("there is no score for " + game.moveString());
        }
        int best = INT_MIN;
        forEachChild(game,
                     [&](const Game& child) { best = std::max(best, -backUp(child, scores)); });
        scores[key] = best;
    }
    return scores[key];
}

void pack() {
    std::map<std::uint32_t, int> scores;
    std::string moves;
    for (int score = 0; std::cin >> moves >> score;) {
        scores[bookKey(Game::fromMoves(moves).board())] = score;
    }
    backUp(Game(), scores);
    for (const auto& [key, score] : scores) {
        for (const int shift : {24, 16, 8, 0}) {
            std::cout.put(static_cast<char>(bookEntry(key, score) >> shift));
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const std::string step = argc == 2 ? argv[1] : "";
        if (step == "positions") {
            std::set<std::uint32_t> seen;
            printPositions(Game(), seen);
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
