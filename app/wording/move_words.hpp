#pragma once

// What a move does, in the words that reviews, hints, explanations and exercises share. Each step
// is on the board after the move, speaks of nothing else, and draws each line that it names.

#include <optional>
#include <vector>

#include "wording/diagram.hpp"
#include "wording/voice.hpp"

namespace connect4::app {

/// The most important thing that the game's last move did, such as "That makes four in a row." The
/// caller names the move before these sentences, and marks its disc.
Step illustrateEffect(const Game& game, const Voice& voice);

/// "Ann plays column 4.", and the move's effect. The disc gets a mark of the given kind.
Step illustrateMove(const Game& game, const Voice& voice, Mark::Kind kind = Mark::Kind::Latest);

/// Draws a line in which the side that has just moved has three discs. If its empty cell is out of
/// reach, this crosses out the cell under it, and returns a sentence that says why.
std::string drawThree(Diagram& diagram, const Four& line, const Voice& voice);

/// The last position of an attack, for a reader who has not seen each of its threats.
Step illustrateEndOfAttack(const Game& game, const Voice& voice);

/// How the other side wins after the game's last move, which is marked as a mistake. There is
/// nothing unless it has an attack that wins within four moves.
std::optional<Step> illustratePunishment(const Game& game, const Voice& voice);

/// How a game was won. It must have a winner.
Step illustrateEnding(const Game& game, const Voice& voice);

/// How a game was won, as a review tells it. A slow win starts with the move that gave `line` its
/// third disc.
std::vector<Step> endingSteps(const Game& game, const Four& line, const Voice& voice);

}  // namespace connect4::app
