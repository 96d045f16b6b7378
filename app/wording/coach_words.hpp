#pragma once

// How hints and puzzles are put into words.

#include <string>

#include "coach/hint.hpp"
#include "coach/puzzle.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// It speaks to the player to move. Only the last step has marks.
Illustration illustrateHint(const HintStep& step, const Game& game, const Players& players);

/// What playing `column` in `before` leads to: the proof if it loses, and otherwise the best reply.
Illustration illustrateConsequence(const Game& before, int column, const Refutation& refutation,
                                   const Players& players);

/// "Column 6 is just as good.", or nothing.
std::string equalsInWords(const std::vector<int>& columns);

/// "B to play and win in 3"
std::string puzzleTask(const Puzzle& puzzle);

/// For a move that was wrong.
Illustration illustrateRefutation(const PuzzleAttempt& attempt, int column,
                                  const Refutation& refutation);

/// For one that was right, once the defence has answered it; or how the puzzle was won.
Illustration illustrateProgress(const PuzzleAttempt& attempt);

}  // namespace connect4::app
