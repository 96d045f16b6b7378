#pragma once

#include <connect4/game.hpp>

#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// How a game was won: what the loser faced on their last move.
struct Ending {
    enum class Kind {
        /// The loser could have blocked safely, and didn't.
        Overlooked,
        /// The loser played under a threat, with nothing to block and a safe move left.
        PlayedUnder,
        /// The winner had two or more playable threats.
        TwoThreats,
        /// The winner had one playable threat with another directly over it.
        StackedThreats,
        /// The loser had nothing to block, and every free column lay under a threat.
        NoSafeMove,
    };

    Kind kind = Kind::Overlooked;
    /// The position before the loser's last move.
    Game faced;
    /// The winner's threats that the loser had to block or to keep away from.
    std::vector<Cell> threats;
    /// Where the last disc fell, and a four that it made.
    Cell cell;
    Four four;
    /// The number of the move that made `cell` a threat.
    int made = 0;

    /// For each of `threats`, a four that it would complete.
    std::vector<Four> lines() const;
    /// True if the loser faced two threats, and could not block both.
    bool isATrap() const { return kind == Kind::TwoThreats || kind == Kind::StackedThreats; }
    /// True if the loser had another last move that would not have lost at once.
    bool isOversight() const { return kind == Kind::Overlooked || kind == Kind::PlayedUnder; }
};

/// The game must have a winner.
Ending endingOf(const Game& game);

}  // namespace connect4
