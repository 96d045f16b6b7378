#include "review/explanation_walk.hpp"

#include <cassert>

namespace connect4 {

void ExplanationWalk::back() {
    if (step_ > 0) {
        --step_;
    } else if (before_) {
        *this = ExplanationWalk(*before_);
    }
}

Game ExplanationWalk::positionToTryIn() const {
    Game here = position();
    const bool winnersTurn = explanation_.proof && explanation_.proof->winner == here.turn();
    if (!winnersTurn) {
        return here;
    }
    return example_.upTo(here.moveCount() + (step_ > 0 ? -1 : 1));
}

bool ExplanationWalk::canTry(int column) const {
    const Game from = positionToTryIn();
    return from.canPlay(column) && !from.after(column).isOver();
}

ExplanationWalk ExplanationWalk::trying(Engine& engine, int column,
                                        const std::stop_token& stop) const {
    assert(canTry(column));
    const Game from = positionToTryIn();
    const Game position = from.after(column);
    // Someone who has been told a plan of following expects to see it kept.
    const std::optional<Proof>& proof = explanation_.proof;
    const bool keepsPlan =
        proof && !proof->pairs.empty() && from.moveCount() >= proof->afterLine().moveCount();
    ExplanationWalk tried(keepsPlan ? Explanation{position, engine.verdict(position, stop),
                                                  proof->followedTo(position)}
                                    : engine.explain(position, stop));
    tried.before_ = std::make_shared<const ExplanationWalk>(*this);
    return tried;
}

}  // namespace connect4
