#include "line/explaining.hpp"

#include <fmt/format.h>

#include "io/worker.hpp"
#include "line/board_view.hpp"
#include "review/explanation_walk.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/move_words.hpp"
#include "wording/proof_words.hpp"

namespace connect4::app {

void showExplanation(Console& console, Engine& engine, const Game& game, const Players& players) {
    if (game.winner()) {
        showStep(console, illustrateEnding(game, {players}), players);
        return;
    }
    if (game.isOver()) {
        console.say("The board is full, and neither side has four in a row.");
        return;
    }
    ExplanationWalk walk(
        waitFor([&](const std::stop_token& stop) { return engine.explain(game, stop); }));
    showStep(console, illustrateStep(walk, players), players);
    if (const std::optional<Proof>& proof = walk.explanation().proof; proof && !onTerminal()) {
        showProse(console, lineInWords(*proof, players));
    }
    while (onTerminal() && (!walk.isAtEnd() || walk.step() > 0 || walk.isOfATry())) {
        const Game from = walk.positionToTryIn();
        console.startParagraph();
        const std::string answer = lowerAscii(console.ask(
            walk.isAtEnd()
                ? "Enter to leave, or back: "
                : fmt::format("Enter for the next disc, {}back or quit: ",
                              from.isOver() ? ""
                                            : fmt::format("a column to try for {}, ",
                                                          players[from.turn()].symbol))));
        const int column = parseWholeNumber(answer).value_or(0);
        if (answer == "quit" || answer == "q" || (answer.empty() && walk.isAtEnd())) {
            return;
        }
        if (answer.empty()) {
            walk.next();
        } else if (answer == "back" || answer == "b") {
            walk.back();
        } else if (walk.canTry(column)) {
            walk = waitFor(
                [&](const std::stop_token& stop) { return walk.trying(engine, column, stop); });
        } else {
            console.say(
                "Enter plays the line a disc at a time. A free column shows how that move is met.");
            continue;
        }
        showStep(console, illustrateStep(walk, players), players);
    }
}

}  // namespace connect4::app
