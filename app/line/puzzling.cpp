#include "line/puzzling.hpp"

#include <fmt/format.h>

#include "line/dialogue.hpp"
#include "text/number.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

void show(Sitting& sitting, const Game& game) {
    sitting.console.showParagraph(drawBoard(game, {}, Layout::Labelled, sitting.console.style()));
}

}  // namespace

bool playPuzzle(Sitting& sitting, const Puzzle& puzzle) {
    Console& console = sitting.console;
    const Players players;
    const std::string& solver = players[puzzle.game.turn()].symbol;
    console.showParagraph(console.style().bold(puzzleTask(puzzle)) + '\n');
    show(sitting, puzzle.game);

    PuzzleAttempt attempt(puzzle);
    for (int hints = 0; !attempt.isSolved();) {
        console.startParagraph();
        const std::string answer = lowerAscii(
            console.ask(fmt::format("{}, win in {}: which column? (1-{}, hint or quit) ", solver,
                                    attempt.movesLeft(), puzzle.game.size().columns())));
        const int column = parseWholeNumber(answer).value_or(0);
        if (answer == "quit") {
            return false;
        }
        if (answer == "hint") {
            // The puzzle itself is the nudge.
            const Hint hint = hintFor(attempt.game(), attempt.analysis(sitting.coach));
            console.say(hintInWords(hint, hints++ == 0 ? 2 : 3, attempt.game(), players));
        } else if (!attempt.game().canPlay(column)) {
            refuseColumn(sitting);
        } else if (!attempt.tryColumn(sitting.coach, column)) {
            console.showParagraph(
                wrapped(refutationInWords(attempt, column, attempt.refute(sitting.coach, column))));
        } else {
            hints = 0;
            if (!attempt.isSolved()) {
                console.showParagraph("Right. " + lastMoveInWords(attempt.game(), players) + '\n');
            }
            show(sitting, attempt.game());
        }
    }
    console.showParagraph(console.style().bold("Solved!") + '\n');
    return true;
}

}  // namespace connect4::app
