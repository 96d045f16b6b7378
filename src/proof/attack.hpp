#pragma once

// An attack wins by threats alone: each has to be blocked, until one disc makes two threats.

#include <connect4/game.hpp>

#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// The position after each of the attacker's discs. The last position has two threats that can't
/// both be blocked. An attack of only one position may instead have four in a row.
using Attack = std::vector<Game>;

/// The attack that won the game `won`, from its position after `start` moves. The result is empty
/// if the game was won in another way.
Attack attackIn(const Game& won, int start);

/// An attack by the side to move that wins within `moves`, or an empty one if none is found.
Attack attackFrom(const Game& game, int moves);

/// The fours that the attack threatens to make. Those of its last position come first.
std::vector<Four> linesOf(const Attack& attack);

}  // namespace connect4
