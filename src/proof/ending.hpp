#pragma once

#include <connect4/game.hpp>

#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// How a game was won: what the loser faced on their last move.
struct Ending {
    enum class Kind {
        /// They could have blocked safely, and didn't.
        Overlooked,
        /// They had no threat to block and a safe move left, and played under a threat.
        PlayedUnder,
        /// Two or more playable threats.
        TwoThreats,
        /// One playable threat with another directly over it.
        StackedThreats,
        /// No threat to block, and every free column lay under one.
        NoSafeMove,
    };

    Kind kind = Kind::Overlooked;
    /// The position at that move.
    Game faced;
    /// The threats that the kind speaks of.
    std::vector<Cell> threats;
    /// Where the last disc fell, and a four that it made.
    Cell cell;
    Four four;
    /// The number of the move that made `cell` a threat.
    int made = 0;

    /// A four that each of `threats` would complete.
    std::vector<Four> lines() const;
    /// The loser faced two threats, and could not block both.
    bool isATrap() const { return kind == Kind::TwoThreats || kind == Kind::StackedThreats; }
    /// Another last move would not have lost at once.
    bool isOversight() const { return kind == Kind::Overlooked || kind == Kind::PlayedUnder; }
};

/// The game must have a winner.
Ending endingOf(const Game& game);

}  // namespace connect4
