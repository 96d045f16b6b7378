#pragma once

#include "review/puzzle.hpp"

namespace connect4 {

/// Whether the last move left an even number of empty cells in every column but its own, so that
/// the other side could answer each disc from now on right on top of it.
bool canFollow(const Game& game);

/// A four that the side to move would get from its discs and the odd rows, if it were followed to
/// the end. Every column must have an even number of empty cells.
std::optional<Four> fourOfTheFollowed(const Game& game);

/// A 7x6 puzzle in which one column keeps the outcome, as for generatePuzzle().
/// - Topic::OddEven: threats can be made on both kinds of row, and only one of the mover's own
/// wins.
/// - Topic::Following: the mover can follow. For half of the seeds that wins, and for half it
/// loses.
Puzzle strategyPuzzle(std::uint64_t seed, Topic topic, const std::stop_token& stop);

}  // namespace connect4
