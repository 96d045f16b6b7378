#pragma once

#include "coach/puzzle.hpp"
#include "io/console.hpp"

namespace connect4::app {

/// Sets the puzzle and takes moves until it is solved (true) or the player quits.
bool playPuzzle(Console& console, Coach& coach, const Puzzle& puzzle);

}  // namespace connect4::app
