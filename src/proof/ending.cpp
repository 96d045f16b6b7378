#include "proof/ending.hpp"

#include <cassert>

#include "proof/tactics.hpp"

namespace connect4 {

Ending endingOf(const Game& game) {
    assert(game.winner());
    using Kind = Ending::Kind;
    const Side winner = *game.winner();
    Ending ending;
    ending.faced = game.upTo(game.moveCount() - 2);
    ending.cell = *game.lastMove();
    while (!isThreat(game.upTo(ending.made).board(), ending.cell, winner)) {
        ++ending.made;
    }
    ending.four = *fourCompletedAt(game.upTo(ending.made).board(), ending.cell, winner);

    const Board& board = ending.faced.board();
    for (const int column : winningColumns(ending.faced, winner)) {
        ending.threats.push_back(landingCell(board, column));
    }
    if (ending.threats.size() >= 2) {
        ending.kind = Kind::TwoThreats;
    } else if (ending.threats.empty()) {
        for (int column = 1; column <= game.size().columns(); ++column) {
            if (const Cell over = above(landingCell(board, column));
                isThreat(board, over, winner)) {
                ending.threats.push_back(over);
            }
        }
        const bool allUnder = ending.threats.size() == columnsFromCentre(ending.faced).size();
        ending.kind = allUnder ? Kind::NoSafeMove : Kind::PlayedUnder;
    } else if (const Cell over = above(ending.threats.front()); isThreat(board, over, winner)) {
        ending.threats.push_back(over);
        ending.kind = Kind::StackedThreats;
    }
    return ending;
}

}  // namespace connect4
