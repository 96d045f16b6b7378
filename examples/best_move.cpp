// Prints the score of each column after some moves, and marks the best.
//
//     best_move 4453

#include <connect4/game.hpp>
#include <connect4/solver.hpp>

#include <exception>
#include <iostream>

int main(int argc, char** argv) {
    try {
        const connect4::Game game = connect4::Game::fromMoves(argc > 1 ? argv[1] : "");
        connect4::Solver solver;
        const int best = solver.score(game);
        int column = 0;
        for (const auto& range : solver.solveColumns(game)) {
            ++column;
            if (range) {
                std::cout << "column " << column << ": " << range->lowest
                          << (range->lowest == best ? " (best)\n" : "\n");
            }
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
