#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// The most important thing that a move does on the board. It does not say if the move is good.
struct Effect {
    /// A move has the first of these kinds that applies.
    enum class Kind {
        MakesFour,
        /// The move fills a threat of the opponent.
        Blocks,
        /// The move makes a threat directly under one of the opponent's, and so makes theirs
        /// useless.
        Undercuts,
        Threatens,
        /// The move breaks an open four of the opponent that is fuller than any of the mover's own
        /// through that cell.
        Spoils,
        /// The move adds a disc to a four that is still open to the mover.
        Builds,
        /// No four through the move's cell is open to either side.
        Waits,
    };

    Kind kind = Kind::Waits;
    /// The mover's new threats. One that undercuts comes first.
    std::vector<Cell> threats;
    /// The four that the move makes, blocks, threatens, spoils or builds.
    std::optional<Four> four;

    /// True if the move neither makes four, nor blocks, nor makes a threat.
    bool isQuiet() const {
        return kind == Kind::Spoils || kind == Kind::Builds || kind == Kind::Waits;
    }
};

/// The column must be playable.
Effect effectOf(const Game& game, int column);

/// The threats that playing `column` makes, other than those that can be blocked on the next move
/// and those directly over a threat of the opponent.
std::vector<Cell> lastingThreatsMadeBy(const Game& game, int column);

/// How many fours that either side could still make pass through where a disc in `column` lands.
int foursAtStake(const Game& game, int column);

/// The mover's threat that playing `column` would let the opponent block, unless both sides have a
/// threat in that cell.
std::optional<Cell> threatGivenUpBy(const Game& game, int column);

}  // namespace connect4
