#include "engine/explanation.hpp"

#include <cassert>

namespace connect4 {

Game Explanation::example() const {
    return proof ? proof->playedOut() : withMoves(position, drawingLine);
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
