#include "api/coaching.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "wording/board_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"
#include "wording/review_words.hpp"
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
    step.diagram.addAllThreats(game.board());
    if (analysis != nullptr) {
        step.text =
            outlook(analysis->position, players, game.turn()) + ' ' + bestInWords(*analysis);
        step.column = hintFor(game, *analysis).column;
    }
    return step;
}

Step reviewStep(const ReviewWalk& walk, const Players& players) {
    const SavedGame& saved = walk.pages().saved;
    const ReviewedMove* const move = walk.move();
    Step step{"", {walk.position()}};
    if (const std::optional<int> column = walk.lastTry()) {
        step.text = retryInWords(*move, *column);
        step.diagram.addMoves(move->before.after(*column));
    } else if (const Page* const page = walk.page()) {
        const PageInWords words = wordsOf(walk.pages(), *page, players);
        step = {words.withEnding() + (words.closing.empty() ? "" : "\n\n" + words.afterBoard()),
                words.shown.diagram, words.title};
    } else if (move != nullptr) {
        step.text =
            fmt::format("{}\n\nNext: {}", outlook(move->analysis.position, players, move->side()),
                        lastMoveInWords(saved.game.upTo(move->number()), players));
    } else {
        step.text = saved.result().isOver() ? announcement(saved.result(), players)
                                            : "Nobody has four in a row.";
    }
    return step;
}

}  // namespace connect4::app::api
