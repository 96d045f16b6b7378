#pragma once

// What a review asks, answers and advises about each kind of better move.

#include <string_view>

#include "review/advice.hpp"
#include "review/remedy.hpp"

namespace connect4::app {

/// The three texts go together, so that the question and the rule fit the move that is shown.
struct CureInWords {
    /// These two are for Voice::say(), in which {0} is the better column. A missed win has no
    /// answer here, because its moves tell themselves.
    std::string_view question;
    std::string_view answer;
    std::string_view rule;
};

/// `remedy` counts only for advice about a danger, and then it must be one.
const CureInWords& cureInWords(const Advice& advice, Remedy::Kind remedy);

}  // namespace connect4::app
