#pragma once

#include "coach/puzzle.hpp"
#include "line/sitting.hpp"

namespace connect4::app {

/// Sets the puzzle and takes moves until it is solved (true) or the player quits.
bool playPuzzle(Sitting& sitting, const Puzzle& puzzle);

}  // namespace connect4::app
