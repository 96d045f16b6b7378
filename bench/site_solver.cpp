// The solver as the site has it, for Node: it reads moves and prints "MOVES SCORE", with no book.

#include <connect4/solver.hpp>

#include <iostream>
#include <string>

int main() {
    connect4::Solver solver({}, {.threads = 1, .memoryMegabytes = 16, .useBook = false});
    for (std::string moves; std::getline(std::cin, moves);) {
        std::cout << moves << ' ' << solver.score(connect4::Game::fromMoves(moves)) << '\n';
    }
}
