#include "proof/ending.hpp"

#include <cassert>

#include "proof/tactics.hpp"

namespace connect4 {

std::vector<Four> Ending::lines() const {
    std::vector<Four> fours;
    fours.reserve(threats.size());
    for (const Cell threat : threats) {
        fours.push_back(*fourCompletedAt(faced.board(), threat, opponent(faced.turn())));
    }
    return fours;
}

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
    ending.threats = immediateThreats(ending.faced);
    if (ending.threats.size() >= 2) {
        const bool areStacked = ending.threats[1] == above(ending.threats[0]);
        ending.kind = areStacked ? Kind::StackedThreats : Kind::TwoThreats;
    } else if (ending.threats.empty()) {
        for (int column = 1; column <= game.size().columns(); ++column) {
            if (const Cell over = above(landingCell(board, column));
                isThreat(board, over, winner)) {
                ending.threats.push_back(over);
            }
        }
        const bool allUnder = ending.threats.size() == columnsFromCentre(ending.faced).size();
        ending.kind = allUnder ? Kind::NoSafeMove : Kind::PlayedUnder;
    }
    return ending;
}

}  // namespace connect4
