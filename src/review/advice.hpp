#pragma once

// What to play in place of a move, and why. A reason is a fact on the board that holds for the move
// played, and not for any of the better ones.

#include <optional>
#include <vector>

#include "proof/attack.hpp"
#include "review/topic.hpp"

namespace connect4 {

struct Advice {
    enum class Kind {
        /// The mover could have made four.
        MissedFour,
        /// The mover had an attack that wins.
        MissedWin,
        /// The other side could make four next, and the move did not stop it.
        NoBlock,
        /// The move let the other side make four in the cell above it.
        UnderThreat,
        /// The move allowed an attack that wins.
        AllowedWin,
        /// The move left open, or helped to reach, a line with which the other side went on to win.
        LeftFour,
        /// The move let the other side make a threat that can't be blocked yet.
        AllowedThreat,
        /// The move was right under the mover's own threat, which could then be blocked.
        WastedThreat,
        /// A better move wins or saves the game with a threat that can't be blocked yet.
        MissedThreat,
        /// In the opening, the centre column had a cell on many more possible fours.
        LeftCentre,
        TooDeep,
    };

    Kind kind = Kind::TooDeep;
    /// The lines that the reason is about.
    std::vector<Four> lines = {};
    /// The boards that show what comes of the move, or for a missed win of the first better one. A
    /// long attack has only its first and its last. LeftFour leaves that to the end of the game.
    std::vector<Game> sequel = {};
    /// The lesson that fits.
    Topic topic = Topic::OddEven;
    /// From 1, for what anyone can see on the board, down to nearly 0.
    double visibility = 0;
    /// True if the sequel is how the game was really lost.
    bool showsTheLoss = false;
    /// Each is proven to score higher than the move played. The reason speaks of the first.
    std::vector<int> better = {};
    /// How much there is to learn: the chance that the first better column gains, by its
    /// visibility.
    double worth = 0;

    /// True if the lines are the other side's, so that a better move has a Remedy.
    bool isAboutADanger() const {
        return kind == Kind::NoBlock || kind == Kind::UnderThreat || kind == Kind::AllowedWin ||
               kind == Kind::LeftFour || kind == Kind::AllowedThreat;
    }
};

struct ReviewedMove;

/// Nothing unless a column is proven better. `whole` is the game that the move belongs to.
std::optional<Advice> adviceOn(const ReviewedMove& move, const Game& whole);

}  // namespace connect4
