#pragma once

// The computer in the line game: as a player, and as the giver of hints.

#include <string_view>

#include "line/sitting.hpp"

namespace connect4::app {

/// Says who the computer is, if it plays, and whether the human is proven to start lost.
void introduceComputer(Sitting& sitting);

/// Plays and announces the computer's move.
void playComputerMove(Sitting& sitting);

/// `computer [LEVEL]`
void callComputer(Sitting& sitting, std::string_view level);

/// Each column's verdict in the game that is being played.
Analysis analyseBoard(Sitting& sitting);

/// `hint [on|off]`
void giveHint(Sitting& sitting, std::string_view details);

}  // namespace connect4::app
