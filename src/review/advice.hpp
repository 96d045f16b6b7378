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
        /// The move is proven worse, but no reason can be seen on the board.
        TooDeep,
    };

    Kind kind = Kind::TooDeep;
    /// The fours that the reason is about.
    std::vector<Four> lines = {};
    /// The positions that show what the move leads to, or for a missed win what the better move
    /// leads to. A long attack has only its first and last. LeftFour has none, as the game's end
    /// shows it.
    std::vector<Game> continuation = {};
    /// The topic of the lesson that would have helped.
    Topic topic = Topic::OddEven;
    /// How easy the reason is to see on the board, from nearly 0 to 1. A missed four has 2.
    double visibility = 0;
    /// True if the continuation is how the game was really lost.
    bool showsTheLoss = false;
    /// The columns that are proven to score higher. The reason is about the first of them.
    std::vector<int> better = {};
    /// How much there is to learn: roughly the winning chance that the first better column gains,
    /// times the visibility.
    double worth = 0;

    /// True if the lines are the other side's, so that a better move has a Remedy.
    bool isAboutADanger() const {
        return kind == Kind::NoBlock || kind == Kind::UnderThreat || kind == Kind::AllowedWin ||
               kind == Kind::LeftFour || kind == Kind::AllowedThreat;
    }
};

struct ReviewedMove;

/// There is no advice unless a column is proven better. `whole` is the game that has the move.
std::optional<Advice> adviceOn(const ReviewedMove& move, const Game& whole);

}  // namespace connect4
