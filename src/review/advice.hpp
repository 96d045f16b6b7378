#pragma once

// What to play in place of a move, and why. A reason is a fact on the board that holds for the move
// played, and not for any of the better ones.

#include <optional>
#include <variant>
#include <vector>

#include "engine/analysis.hpp"
#include "proof/proof.hpp"
#include "review/topic.hpp"

namespace connect4 {

namespace reason {

/// The mover could have made this four.
struct MissedFour {
    Four four;
};
/// The other side could make this four next, and the move did not stop it.
struct NoBlock {
    Four four;
};
/// The move let the other side make this four in the cell above it.
struct UnderThreat {
    Four four;
};
/// The move left the other side's two discs in a row with room to make three, open at both ends.
struct OpenPair {
    std::vector<Cell> discs;
    /// What the other side then plays, and its two threats.
    Proof proof;
};
/// The move let the other side win in a few moves.
struct AllowedWin {
    Proof proof;
};
/// The mover had a win in a few moves.
struct MissedWin {
    Proof proof;
};
/// The move was right under the mover's own threat, which could then be blocked.
struct WastedThreat {
    Cell threat;
};
/// The move lost, and let the other side play `column` for a lasting threat on a row of its own.
struct AllowedThreat {
    int column = 0;
    Cell threat;
};
/// A better move wins or saves the game with a lasting threat: on a row of the mover's own, or else
/// right under one of the other side's.
struct MissedThreat {
    Cell threat;
    bool undercuts = false;
};
/// The other side had two or more discs of the four that won the game. A better move takes `cell`
/// of it; or else the move played opened that cell.
struct LeftFour {
    Four four;
    Cell cell;
    bool opened = false;
};
/// In the opening, the centre column had a cell on more possible fours.
struct LeftCentre {
    int foursThere = 0;
    int foursPlayed = 0;
};
struct TooDeep {};

}  // namespace reason

using AdviceReason =
    std::variant<reason::TooDeep, reason::MissedFour, reason::NoBlock, reason::UnderThreat,
                 reason::OpenPair, reason::AllowedWin, reason::MissedWin, reason::WastedThreat,
                 reason::AllowedThreat, reason::MissedThreat, reason::LeftFour, reason::LeftCentre>;

struct Advice {
    /// Each is proven to score higher than the move played. The reason speaks of the first.
    std::vector<int> better;
    AdviceReason reason;
    /// The lesson that fits.
    Topic topic = Topic::OddEven;
    /// From 1, for what anyone can see on the board, down to nearly 0.
    double visibility = 0;
};

struct ReviewedMove;

/// Nothing unless a column is proven better. `ending` is that of the game, if the mover lost it.
std::optional<Advice> adviceOn(const ReviewedMove& move, const std::optional<Ending>& ending,
                               Solver& solver, const SearchLimits& limits);

}  // namespace connect4
