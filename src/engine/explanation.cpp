#include "engine/explanation.hpp"

#include <algorithm>
#include <cassert>

#include "engine/analysis.hpp"
#include "engine/lead.hpp"

namespace connect4 {

Game Explanation::example() const {
    return proof ? proof->playedOut() : withMoves(position, drawingLine);
}

Explanation explain(Solver& solver, const Game& game, const SearchLimits& limits) {
    assert(!game.isOver());
    Explanation explanation{game, Verdict::of(game, solver.solve(game, limits))};
    if (const std::optional<Side> winner = explanation.verdict.winner(game.turn())) {
        explanation.proof = prove(solver, game, *winner, limits);
    } else if (explanation.verdict.kind == Verdict::Kind::Draw) {
        const std::vector<int> line = bestLine(solver, game, 0, limits);
        explanation.drawingLine = withMoves(game, line).isOver() ? line : std::vector<int>();
    }
    return explanation;
}

std::optional<Obstacle> obstacleOf(const Explanation& draw, Side side) {
    const Board& board = draw.position.board();
    std::optional<Obstacle> best;
    Game game = draw.position;
    for (const int column : draw.drawingLine) {
        const Cell cell = landingCell(game.board(), column);
        // Every open four is blocked somewhere in the line, and so is met here once.
        for (const Four& four : openFoursThrough(game.board(), cell, side)) {
            if (game.turn() != side &&
                (!best || discsIn(board, four, side) > discsIn(board, best->four, side))) {
                best = {four, cell};
            }
        }
        game.play(column);
    }
    assert(game.outcome() == Outcome::Draw);
    return best;
}

}  // namespace connect4
