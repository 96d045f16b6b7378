#pragma once

// What the line game says and asks.

#include <connect4/game.hpp>

#include <string>

#include "line/sitting.hpp"

namespace connect4::app {

/// On a terminal, the one line that says where to find more.
void showTip(Sitting& sitting);

/// Any board, in the sitting's layout and style.
void showPosition(Sitting& sitting, const Game& game, const Players& players);

/// The board of the match, with the verdicts under it if those are on.
void showBoard(Sitting& sitting);

/// The same for a match that has just begun or been loaded.
void showNewGame(Sitting& sitting);

/// After other boards were shown, the board of the match again if there is still play in it.
void returnToGame(Sitting& sitting);

/// Returns what the player typed, which may be a column, a command or neither.
std::string askForColumn(Sitting& sitting, Side side);

void refuseColumn(Sitting& sitting);
void announceOutcome(Sitting& sitting);

/// Asks both players for their names. An empty answer keeps the one they have.
void askForNames(Sitting& sitting);

}  // namespace connect4::app
