#include "line/puzzling.hpp"

#include <fmt/format.h>

#include "io/worker.hpp"
#include "line/board_view.hpp"
#include "line/explaining.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

bool playPuzzle(Console& console, Coach& coach, const Puzzle& puzzle) {
    const Players players;
    PuzzleAttempt attempt(puzzle);
    const auto showBoard = [&] {
        console.showParagraph(
            drawBoard(attempt.game(), players, Layout::Labelled, console.style()));
    };
    console.showParagraph(console.style().bold(puzzleTask(puzzle)) + '\n');
    showBoard();

    while (!attempt.isSolved()) {
        console.startParagraph();
        const std::string answer = lowerAscii(console.ask(fmt::format(
            "{}, win in {}: which column? (1-{}, hint or quit) ", discOf(puzzle.game.turn()),
            attempt.movesLeft(), puzzle.game.size().columns())));
        const int column = parseWholeNumber(answer).value_or(0);
        if (answer == "quit") {
            return false;
        }
        if (answer == "help") {
            console.showParagraph(wrapped(
                "Find the column that forces a win in time: the computer defends as well as can "
                "be, and \"win in 2\" means with two more discs of yours. Type its number, or hint "
                "for the column and again for why, or quit to leave."));
        } else if (answer == "hint") {
            const HintStep step =
                waitFor([&](const std::stop_token& /*stop*/) { return attempt.takeHint(coach); });
            const Illustration hint = illustrateHint(step, attempt.game(), players);
            step.kind == HintStep::Kind::Reason ? showIllustration(console, hint, players)
                                                : console.say(hint.text);
        } else if (!attempt.game().canPlay(column)) {
            console.say(columnRefusal);
        } else if (!attempt.tryColumn(coach, column)) {
            const Refutation refutation = waitFor(
                [&](const std::stop_token& stop) { return attempt.refute(coach, column, stop); });
            showIllustration(console, illustrateRefutation(attempt, column, refutation), players);
        } else {
            console.showParagraph(wrapped(illustrateProgress(attempt).text, Console::width()));
            showBoard();
        }
    }
    console.showParagraph(console.style().bold("Solved!") + '\n');
    return true;
}

}  // namespace connect4::app
