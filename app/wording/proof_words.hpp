#pragma once

// How proofs and explanations are put into words: the point first, and then a disc at a time.

#include "proof/ending.hpp"
#include "review/explanation_walk.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// "two threats at once", and the like. The ending must be no oversight.
std::string trapInWords(const Ending& ending);

/// The point, in a sentence. Discs are numbered from `start`, which is the proof's position or one
/// that led to it.
Step illustrateProof(const Proof& proof, const Game& start, const Players& players);

/// Its moves, for where they can't be stepped through.
std::string lineInWords(const Proof& proof, const Players& players);

/// The point for any position.
Step illustrateExplanation(const Explanation& explanation, const Game& start,
                           const Players& players);

/// That at step 0, and after it the latest disc.
Step illustrateStep(const ExplanationWalk& walk, const Players& players);

}  // namespace connect4::app
