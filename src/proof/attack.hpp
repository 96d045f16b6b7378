#pragma once

// An attack is a win by threes alone: each has to be blocked, until one disc makes two threats.

#include <connect4/game.hpp>

#include <vector>

#include "proof/threats.hpp"

namespace connect4 {

/// The board after each of the attacker's discs. The last has two threats that can't both be
/// blocked, or it is the only one and has a four.
using Attack = std::vector<Game>;

/// The attack by which `won` was won from its position after `start` moves. It is empty if the game
/// was won in another way.
Attack attackIn(const Game& won, int start);

/// An attack of the side to move that wins within `moves`. It is empty if none is found.
Attack attackFrom(const Game& game, int moves);

/// The lines that an attack needs. Those of its last board come first.
std::vector<Four> linesOf(const Attack& attack);

}  // namespace connect4
