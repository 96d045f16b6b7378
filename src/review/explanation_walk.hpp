#pragma once

#include <memory>
#include <stop_token>
#include <utility>

#include "engine/engine.hpp"
#include "engine/explanation.hpp"

namespace connect4 {

/// A reader's place in an explanation, where they can also try other defences. It is cheap to copy.
class ExplanationWalk {
public:
    explicit ExplanationWalk(Explanation explanation)
        : explanation_(std::move(explanation)), example_(explanation_.example()) {}

    const Explanation& explanation() const { return explanation_; }
    /// True if this explains a defence that the reader tried, which is its position's last move.
    bool isOfATry() const { return before_ != nullptr; }

    /// How many discs of the example are on the board. At 0 the whole explanation is shown.
    int step() const { return step_; }
    Game position() const { return example_.upTo(explanation_.position.moveCount() + step_); }
    bool isAtEnd() const { return position() == example_; }

    void next() { step_ += isAtEnd() ? 0 : 1; }
    /// Goes back one disc, or from step 0 to the walk in which the latest defence was tried.
    void back();

    /// The position in which a column would be tried: before the loser's disc if that was the
    /// latest step, or else at the loser's next turn. In a draw it is the current position.
    Game positionToTryIn() const;
    /// Whether `column` can be played there, and leaves something to explain.
    bool canTry(int column) const;
    /// A walk through the explanation of trying `column`. This takes a search.
    ExplanationWalk trying(Engine& engine, int column, const std::stop_token& stop = {}) const;

private:
    Explanation explanation_;
    Game example_;
    int step_ = 0;
    std::shared_ptr<const ExplanationWalk> before_;
};

}  // namespace connect4
