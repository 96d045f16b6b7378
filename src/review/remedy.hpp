#pragma once

#include <connect4/game.hpp>

#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// What a move does about the lines with which the other side would win. A review's rule for next
/// time is chosen by it.
struct Remedy {
    /// A move has the first of these kinds that applies.
    enum class Kind {
        /// The move fills the last cell of a line.
        Blocks,
        /// The move stops two discs from becoming three with both ends open.
        ClosesPair,
        /// The move takes the cell where two lines cross.
        TakesCrossing,
        BreaksOneOfTwo,
        BreaksLine,
        /// The move leaves the cell under a line empty, where the mistake had filled it.
        KeepsOutOfReach,
        /// The move makes a three that the opponent has to block first.
        MakesThree,
        None,
    };

    Kind kind = Kind::None;
    /// The opponent's lines that the move deals with.
    std::vector<Four> lines = {};
};

/// What playing `column` in place of `played` does about the opponent's lines in `dangers`.
Remedy remedyOf(const Game& game, int played, int column, const std::vector<Four>& dangers);

}  // namespace connect4
