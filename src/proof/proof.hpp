#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <utility>
#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// Two cells that answer each other. The lower one comes first, or else the left one.
using CellPair = std::pair<Cell, Cell>;

Game withMoves(Game game, const std::vector<int>& columns);

/// The most moves that a person can take in at a glance.
constexpr int shortLead = 6;

/// Why `winner` wins from `position`, in a form that a person can check on the board.
struct Proof {
    Game position;
    Side winner = Side::First;
    /// WinningPlan, in connect4/explanation.hpp, says what these three mean.
    std::vector<int> lead = {};
    std::vector<int> line = {};
    std::vector<CellPair> pairs = {};

    /// The winner's first move. The winner must be the side to move.
    int firstMove() const { return (lead.empty() ? line : lead).at(0); }
    Game afterLead() const;
    Game afterLine() const;

    /// The winner's answer to the last move of `game`, in which `line` must have been played.
    int answerTo(const Game& game) const;

    /// The rest of the proof from `game`, in which the winner has kept to the pairs and the loser
    /// has just moved.
    Proof followedTo(const Game& game) const;

    /// Of the fours whose empty cells the pairs all give to the winner, the one with most discs.
    std::optional<Four> sureFour() const;

    /// sureFour(), or else the four that playedOut() ends with.
    Four winningFour() const;

    /// The game played on until the winner has four. The loser blocks for as long as they can.
    Game playedOut() const;

    /// How hard the proof is for a person to follow, roughly as a number of discs.
    int effort() const;
};

/// A win by following that can be explained by counting: the loser runs out of safe moves first.
struct Countdown {
    /// The winner's threats, at most one in a column. The loser gets the cell under each.
    std::vector<Cell> threats;
    /// How many empty cells can be filled without playing under one of those threats.
    int freeCells = 0;
};

/// The countdown from the position after the proof's line, if the pairs amount to one.
std::optional<Countdown> countdownOf(const Proof& proof);

/// The easiest proof that has no lead, if one is found. It needs no solver, so it works on any
/// size. If `discs` is given, the proof must be a forcing line of at most that many discs.
std::optional<Proof> directProof(const Game& game, Side winner,
                                 std::optional<int> discs = std::nullopt);

}  // namespace connect4
