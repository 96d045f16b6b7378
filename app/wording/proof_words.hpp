#pragma once

// How proofs and explanations are put into words.

#include "coach/explanation.hpp"
#include "play/explanation_walk.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// How much of a plan of following is told: what it achieves, or also how to keep it.
enum class Plan { Outline, Whole };

/// The discs are numbered from `start`, which is the proof's position or one that led to it.
Illustration illustrateProof(const Proof& proof, const Game& start, const Players& players,
                             Plan plan = Plan::Whole);

/// The same for any position, with who can win said first.
Illustration illustrateExplanation(const Explanation& explanation, const Game& start,
                                   const Players& players);

/// The whole explanation at step 0, and after that the latest disc.
Illustration illustrateStep(const ExplanationWalk& walk, const Players& players);

}  // namespace connect4::app
