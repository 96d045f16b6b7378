#pragma once

// How a review is put into words. It speaks to the learner as "you", and asks a board nothing.

#include <optional>
#include <string>

#include "review/pages.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

struct PageInWords {
    std::string title;
    Step shown;
    /// For the summary: the rule for next time, which may be empty, and the praise and accuracy.
    std::string rule = {};
    std::string closing = {};

    /// For the summary, to go first: how the game was lost, if `shown` is of something else.
    std::optional<Step> ending = std::nullopt;

    /// The words of both, where there is room for one board.
    std::string withEnding() const;
    /// The rule and the closing, a paragraph each.
    std::string afterBoard() const;
};

PageInWords wordsOf(const ReviewPages& review, const Page& page, const Players& players);

/// The summary as a few steps: how the game ended, the move to learn from, what came of it, a
/// question, and the better move with its rule.
std::vector<Step> storyOf(const ReviewPages& review, const Players& players);

/// "Move 12: Ann played column 3 and turned a win into a draw."
std::string remarkHeadline(const ReviewedMove& move, const Players& players);

/// The answer to trying `column` in place of the move.
std::string retryInWords(const ReviewedMove& move, int column);

}  // namespace connect4::app
