#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "engine/engine.hpp"
#include "engine/explanation.hpp"

namespace connect4 {

/// Someone stepping through an explanation, and trying other defences. It is cheap to copy.
class ExplanationWalk {
public:
    explicit ExplanationWalk(Explanation explanation);

    const Explanation& explanation() const { return explanation_; }
    /// Whether it explains a move that was tried, which is the last of its position.
    bool isOfATry() const { return before_ != nullptr; }

    /// How many discs of the example are on the board. At 0 the whole explanation is shown.
    int step() const { return step_; }
    Game position() const { return example_.upTo(explanation_.position.moveCount() + step_); }
    bool isAtEnd() const { return position() == example_; }

    void next();
    /// From step 0, to where the latest move was tried.
    void back();

    /// Where a column would be tried: in place of the loser's disc if that was the latest step, or
    /// else at the loser's next turn. In a draw it is at this turn.
    Game positionToTryIn() const;
    /// Whether `column` can be played there, and leaves something to explain.
    bool canTry(int column) const;
    /// A walk through the explanation of that move. This searches.
    ExplanationWalk trying(Engine& engine, int column, const std::stop_token& stop = {}) const;

private:
    Explanation explanation_;
    Game example_;
    int step_ = 0;
    std::shared_ptr<const ExplanationWalk> before_;
};

}  // namespace connect4
