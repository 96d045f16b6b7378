#pragma once

// How proofs and explanations are put into words: the main idea first, and then a disc at a time.

#include "review/explanation_walk.hpp"
#include "wording/diagram.hpp"
#include "wording/voice.hpp"

namespace connect4::app {

/// The proof's main idea in a sentence, on its position with the lines that win.
Step illustrateProof(const Proof& proof, const Voice& voice);

/// The proof's moves, for where they can't be stepped through. A run of moves that is too long to
/// take in is cut short, and what would follow it is left out.
std::string lineInWords(const Proof& proof, const Players& players);

/// The main idea for any position, whether it is won, drawn or unknown.
Step illustrateExplanation(const Explanation& explanation, const Players& players);

/// The main idea at step 0 of a walk, and at each later step the latest move.
Step illustrateStep(const ExplanationWalk& walk, const Players& players);

}  // namespace connect4::app
