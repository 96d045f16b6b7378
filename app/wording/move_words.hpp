#pragma once

// What a move does, in the words that reviews, hints, explanations and exercises share. Each step
// is on the board after the move, speaks of nothing else, and draws each line that it names.

#include <optional>
#include <vector>

#include "wording/diagram.hpp"
#include "wording/voice.hpp"

namespace connect4::app {

/// The most telling thing that the game's last move did, in sentences such as "That makes four in a
/// row." They follow words that name the move, and the disc itself is not marked.
Step illustrateEffect(const Game& game, const Voice& voice);

/// "Ann plays column 4.", and its effect. The disc is marked in that way.
Step illustrateMove(const Game& game, const Voice& voice, Mark::Kind kind = Mark::Kind::Latest);

/// Draws a line in which the side that has just moved has three discs. If its empty cell is out of
/// reach, this crosses out the cell under it, and returns a sentence that says why.
std::string drawThree(Diagram& diagram, const Four& line, const Voice& voice);

/// The last board of an attack, for a reader who has not seen each of its threes.
Step illustrateEndOfAttack(const Game& game, const Voice& voice);

/// How the other side wins after the game's last move, which is marked as a mistake. There is
/// nothing unless it has an attack that wins within four moves.
std::optional<Step> illustratePunishment(const Game& game, const Voice& voice);

/// How a game was won. It must have a winner.
Step illustrateEnding(const Game& game, const Voice& voice);

/// The same as a review tells it. A slow win starts with the move that made `line` a threat.
std::vector<Step> endingSteps(const Game& game, const Four& line, const Voice& voice);

}  // namespace connect4::app
