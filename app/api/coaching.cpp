#include "api/coaching.hpp"

#include "engine/hint.hpp"
#include "wording/game_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app::api {

Step positionStep(const Game& game, const Players& players, const Analysis* analysis) {
    if (game.isOver()) {
        return {"", {game}, announcement(Result::of(game), players)};
    }
    Step step{"", {game}, players[game.turn()].nameOrSymbol() + " to move"};
    step.diagram.addAllThreats();
    if (analysis != nullptr) {
        step.text =
            outlook(analysis->position, players, game.turn()) + ' ' + bestInWords(*analysis);
        step.column = hintFor(game, *analysis).column;
    }
    return step;
}

}  // namespace connect4::app::api
