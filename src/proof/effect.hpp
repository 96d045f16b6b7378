#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// The most telling thing that one move does on the board. It is a fact, and no judgement.
struct Effect {
    /// The first of these that is true.
    enum class Kind {
        MakesFour,
        /// It fills a threat of the other side.
        Blocks,
        /// It makes a threat directly under one of the other side's, which that makes useless.
        Undercuts,
        Threatens,
        /// It takes a cell of a four in which the other side has more discs than the mover has in
        /// any there.
        Spoils,
        /// It adds to a four that is still open to the mover.
        Builds,
        /// No four through its cell is open to either side.
        Waits,
    };

    Kind kind = Kind::Waits;
    /// Where the disc lands.
    Cell cell;
    /// The mover's new threats, the one that the kind speaks of first.
    std::vector<Cell> threats;
    /// The four that the kind speaks of.
    std::optional<Four> four;

    /// True if the move neither makes four, nor blocks, nor makes a threat.
    bool isQuiet() const {
        return kind == Kind::Spoils || kind == Kind::Builds || kind == Kind::Waits;
    }
};

/// The column must be playable.
Effect effectOf(const Game& game, int column);

/// The mover's new threats that can't be blocked next move, and lie over none of the other side's.
std::vector<Cell> lastingThreatsMadeBy(const Game& game, int column);

/// How many fours that either side could still make pass through where a disc in `column` lands.
int foursAtStake(const Game& game, int column);

/// The threat, of the mover's alone, that playing `column` would let the other side block.
std::optional<Cell> threatGivenUpBy(const Game& game, int column);

}  // namespace connect4
