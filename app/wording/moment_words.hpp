#pragma once

// How a review tells of one mistake. The move must have advice.

#include <vector>

#include "review/review.hpp"
#include "wording/diagram.hpp"
#include "wording/voice.hpp"

namespace connect4::app {

/// The steps that teach a mistake: the move, what follows from it, a question, and the better move
/// with its rule. `whole` is the game that the move belongs to.
std::vector<Step> momentSteps(const ReviewedMove& move, const Game& whole, const Voice& voice);

/// The mistake and the better columns in one step, over the position in which it was played.
Step illustrateMistake(const ReviewedMove& move, const Voice& voice);

}  // namespace connect4::app
