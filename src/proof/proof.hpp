#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <utility>
#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// The lower cell first, or else the left one.
using CellPair = std::pair<Cell, Cell>;

Game withMoves(Game game, const std::vector<int>& columns);

/// The longest lead that a person can take in at a glance.
constexpr int shortLead = 6;

/// Why `winner` wins from `position`, in a form that a person can check on the board.
struct Proof {
    Game position;
    Side winner = Side::First;
    /// These three are as in WinningPlan, which is what the installed library tells of a proof.
    std::vector<int> lead = {};
    std::vector<int> line = {};
    std::vector<CellPair> pairs = {};

    /// There is one if the winner is to move.
    int firstMove() const { return (lead.empty() ? line : lead).at(0); }
    Game afterLead() const;
    Game afterLine() const;

    /// Once `line` has been played: the winner's answer to the last move of `game`.
    int answerTo(const Game& game) const;

    /// What is left of the plan in `game`, where it has been kept and the loser has just moved.
    Proof followedTo(const Game& game) const;

    /// The aim, or else the four that the pairs lead to which is nearest to complete.
    std::optional<Four> sureFour() const;

    /// That, or else the one that playedOut() ends with.
    Four winningFour() const;

    /// The game played on to the winner's four, with a stubborn defence against any pairs.
    Game playedOut() const;

    /// How hard it is to follow, roughly in discs.
    int effort() const;
};

/// A plan of following that can be told by counting: the loser runs out of safe moves first.
struct Countdown {
    /// The winner's, at most one in a column. The plan leaves the cell under each to the loser.
    std::vector<Cell> threats;
    /// The empty cells that can be filled without playing under one. The pairs cover them all.
    int freeCells = 0;
};

/// From the position after the proof's line.
std::optional<Countdown> countdownOf(const Proof& proof);

/// The easiest proof that has no lead. It needs no solver, so it works on any size. With `discs`,
/// only a line of at most that many will do.
std::optional<Proof> directProof(const Game& game, Side winner,
                                 std::optional<int> discs = std::nullopt);

}  // namespace connect4
