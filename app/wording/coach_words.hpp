#pragma once

// How hints, and what a move leads to, are put into words.

#include <string>

#include "coach/attempt.hpp"
#include "coach/hint.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// It speaks to the player to move. Only the last step has marks.
Illustration illustrateHint(const HintStep& step, const Game& game, const Players& players);

/// What playing `column` in `before` leads to: the proof if it loses, and otherwise the best reply.
Illustration illustrateConsequence(const Game& before, int column, const Refutation& refutation,
                                   const Players& players);

/// "Column 6 is just as good.", or nothing.
std::string equalsInWords(const std::vector<int>& columns);

}  // namespace connect4::app
