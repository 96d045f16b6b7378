#pragma once

// Finding and showing saved games, for the `load` command and at the prompt.

#include <optional>
#include <string_view>

#include "archive/lookup.hpp"
#include "line/sitting.hpp"

namespace connect4::app {

/// Asks for whichever of the name and the date `query` lacks. Nothing if the player gives up.
std::optional<Query> completeQuery(Sitting& sitting, Query query);

/// The game that `query` finds. Among several a terminal asks which, and the player may pick none.
/// Throws std::runtime_error, naming near misses or listing the choices, if there is no one game.
std::optional<NumberedGame> findGame(Sitting& sitting, const Query& query);

/// The game's number, date and players.
void introduceGame(Sitting& sitting, const NumberedGame& entry);

/// The final board and the result.
void showEnding(Sitting& sitting, const SavedGame& saved);

/// Every board in turn. On a terminal the player steps through them.
void replayGame(Sitting& sitting, const SavedGame& saved);

/// `load` at the prompt. A finished game is only shown; an unfinished one is played on.
void loadAtPrompt(Sitting& sitting, std::string_view details);

}  // namespace connect4::app
