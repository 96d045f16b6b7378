// Prints the score of each column of a position, marks the best, and says how the game is won.
//
//     best_move 4453

#include <connect4/computer.hpp>
#include <connect4/position.hpp>
#include <connect4/solver.hpp>
#include <connect4/verdict.hpp>

#include <exception>
#include <iostream>

int main(int argc, char** argv) {
    try {
        const connect4::Game game = connect4::readPosition(argc > 1 ? argv[1] : "").game;
        connect4::Solver solver(game.size());
        const int best = solver.score(game);
        int column = 0;
        for (const auto& range : solver.solveColumns(game)) {
            ++column;
            if (range) {
                std::cout << "column " << column << ": " << range->lowest
                          << (range->lowest == best ? " (best)\n" : "\n");
            }
        }
        if (const auto plan = connect4::Computer().explain(game)) {
            std::cout << connect4::discOf(plan->winner) << " wins in "
                      << connect4::Verdict::of(game, best).moves << ", with a four such as";
            for (const connect4::Cell cell : plan->four) {
                std::cout << " (" << cell.column << ", " << cell.row << ')';
            }
            std::cout << '\n';
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
