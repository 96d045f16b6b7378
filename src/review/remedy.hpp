#pragma once

#include <connect4/game.hpp>

#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// What a move does about the lines with which the other side would win. A review's rule for next
/// time is chosen by it.
struct Remedy {
    /// The first of these that is true.
    enum class Kind {
        /// It fills the last cell of a line.
        Blocks,
        /// It joins two discs that could have become three with both ends open.
        ClosesPair,
        TakesCrossing,
        BreaksOneOfTwo,
        BreaksLine,
        /// It leaves empty the cell under a line, which the move that was played had filled.
        KeepsOutOfReach,
        /// It makes a three that has to be blocked first.
        MakesThree,
        None,
    };

    Kind kind = Kind::None;
    /// The other side's lines that the kind speaks of.
    std::vector<Four> lines = {};
};

/// The remedy of playing `column` in `game` in place of `played`.
Remedy remedyOf(const Game& game, int played, int column, const std::vector<Four>& dangers);

}  // namespace connect4
