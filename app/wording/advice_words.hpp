#pragma once

#include <string>

#include "review/review.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

struct AdviceInWords {
    /// What the move did and what to play instead, on the board before it. It starts in lower case.
    Step shown;
    /// To follow "Next time: ". Empty for a move that is too deep to see.
    std::string rule;
    /// The two parts of `shown.text`: what happened, and the sentence about the better move.
    std::string whatHappened;
    std::string whatWasBetter;
};

/// The move must have advice. Its player is "you", or else goes by their name.
AdviceInWords wordsOfAdvice(const ReviewedMove& move, const Players& players, bool isYou);

/// The rule against losing in this way.
std::string ruleAgainst(const Ending& ending);

}  // namespace connect4::app
