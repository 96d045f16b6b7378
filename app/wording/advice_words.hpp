#pragma once

// What a review asks, answers and advises about each kind of better move.

#include <string_view>

#include "review/advice.hpp"
#include "review/remedy.hpp"

namespace connect4::app {

/// The three texts go together, so that the question and the rule fit the move that is shown.
struct AdviceWords {
    /// The question and the answer are for Voice::say(), with the better column as {0}. A missed
    /// win has no answer here, because the moves of its attack are shown instead.
    std::string_view question;
    std::string_view answer;
    std::string_view rule;
};

/// `remedy` is used only for advice about a danger, and must then not be None.
AdviceWords adviceWords(const Advice& advice, Remedy::Kind remedy);

}  // namespace connect4::app
