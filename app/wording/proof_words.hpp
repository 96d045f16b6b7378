#pragma once

// How proofs and explanations are put into words: the point first, and then a disc at a time.

#include "review/explanation_walk.hpp"
#include "wording/diagram.hpp"
#include "wording/voice.hpp"

namespace connect4::app {

/// The point, in a sentence, on the proof's position with the lines that win.
Step illustrateProof(const Proof& proof, const Voice& voice);

/// Its moves, for where they can't be stepped through.
std::string lineInWords(const Proof& proof, const Players& players);

/// The point for any position.
Step illustrateExplanation(const Explanation& explanation, const Players& players);

/// That at step 0, and after it the latest move.
Step illustrateStep(const ExplanationWalk& walk, const Players& players);

}  // namespace connect4::app
