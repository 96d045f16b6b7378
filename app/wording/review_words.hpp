#pragma once

// How a review is put into words. It speaks to the learner as "you".

#include <string>
#include <vector>

#include "review/story.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// The short review. A loser is shown the move to learn from, and a winner what they did well.
std::vector<Step> reviewSteps(const Story& story, const Players& players);

/// The step for the position after `count` moves, in the view of the whole game. It shows the
/// mistake that was made there, or else how the game stands.
Step illustratePlace(const Story& story, int count, const Players& players);

/// Each side's accuracy, and which moves could not be judged.
std::string accuracyInWords(const Story& story, const Players& players);

/// "Move 12: Ann played column 3 and turned a win into a draw."
std::string remarkHeadline(const ReviewedMove& move, const Players& players);

}  // namespace connect4::app
