#pragma once

#include <connect4/game.hpp>

#include "engine/analysis.hpp"
#include "engine/dice.hpp"
#include "proof/tactics.hpp"

namespace connect4::test {

/// Takes a win, blocks an immediate threat, and otherwise moves at random.
inline int simpleMove(const Game& game, Dice& dice) {
    std::vector<int> choices = winningColumns(game, game.turn());
    if (choices.empty()) {
        choices = winningColumns(game, opponent(game.turn()));
    }
    if (choices.empty()) {
        choices = columnsFromCentre(game);
    }
    return choices[dice.next() % choices.size()];
}

}  // namespace connect4::test
