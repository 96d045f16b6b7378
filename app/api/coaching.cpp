#include "api/coaching.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app::api {

std::vector<Step> hintSteps(Engine& engine, const Game& game, const Players& players,
                            bool isForAChild, const std::stop_token& stop) {
    const Hint hint = engine.hint(game, stop);
    std::vector<Step> steps;
    using enum HintStep::Kind;
    for (const HintStep::Kind kind : {Nudge, Column, Reason}) {
        if (!stop.stop_requested()) {
            steps.push_back(illustrateHint({hint, kind, isForAChild}, game, players));
        }
    }
    return steps;
}

ExplanationWalk explanationOf(Engine& engine, const Game& game, const std::vector<Defence>& tried,
                              const std::stop_token& stop) {
    ExplanationWalk walk(engine.explain(game, stop));
    for (auto defence = tried.begin(); defence != tried.end() && !stop.stop_requested();
         ++defence) {
        while (walk.step() < defence->step && !walk.isAtEnd()) {
            walk.next();
        }
        if (!walk.canTry(defence->column)) {
            throw std::invalid_argument(
                fmt::format("column {} can't be tried there", defence->column));
        }
        walk = walk.trying(engine, defence->column, stop);
    }
    return walk;
}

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
