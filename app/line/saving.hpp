#pragma once

// Saving in the line game, and what becomes of a game that is left.

#include <exception>

#include "line/sitting.hpp"

namespace connect4::app {

/// Notes the match for `resume`. Call it before showing a change, which must then be safe.
void keepTrack(Sitting& sitting);

/// Saves and says where to. If it fails, it says why and returns false; the game goes on.
bool saveGame(Sitting& sitting);

/// Saves, if --save asks for that and there is something new.
void saveIfAutomatic(Sitting& sitting);

/// Call before another game takes the place of this one. Returns false if the players would
/// rather keep it.
bool mayReplaceGame(Sitting& sitting);

/// The players have quit, or the one piped game is over.
void leaveOnPurpose(Sitting& sitting);

/// Keeps the game as far as it can, then throws `cause` again unless that is the end of the input.
void leaveInterrupted(Sitting& sitting, const std::exception_ptr& cause);

}  // namespace connect4::app
