#pragma once

#include "review/puzzle.hpp"

namespace connect4 {

/// Whether the last move left an even number of empty cells in every column but its own, so that
/// the other side could answer each disc from now on right on top of it.
bool canFollow(const Game& game);

/// A four that the side to move would get if the opponent always played on top until the board was
/// full. Every column must have an even number of empty cells.
std::optional<Four> fourOfTheFollowed(const Game& game);

/// A 7x6 puzzle in which only one column keeps the outcome. For Topic::OddEven, threats can be made
/// on both kinds of row, and only the mover's own kind wins. For Topic::Following, the mover can
/// follow, which wins for half of the seeds and loses for the others.
Puzzle strategyPuzzle(std::uint64_t seed, Topic topic, const std::stop_token& stop);

}  // namespace connect4
