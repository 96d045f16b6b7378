#include "line/replaying.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/unicode.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

void showResult(Console& console, const SavedGame& saved) {
    const Game& game = saved.game;
    console.showParagraph(saved.result().isOver()
                              ? console.style().bold(announcement(saved.result(), saved.players)) +
                                    '\n'
                              : fmt::format("The game is unfinished: {} is to move.\n",
                                            saved.players[game.turn()].nameOrSymbol()));
}

/// Shows the position after the first `count` moves.
void showMove(Console& console, Layout layout, const SavedGame& saved, int count) {
    const Game game = saved.game.upTo(count);
    if (count > 0) {
        console.showParagraph(fmt::format("Move {} of {}: {}\n", count, saved.game.moveCount(),
                                          lastMoveInWords(game, saved.players)));
    }
    console.showParagraph(drawBoard(game, saved.players, layout, console.style()));
}

}  // namespace

std::string gameHeading(const NumberedGame& entry, const Style& style) {
    return fmt::format("{}\n{}\n", style.bold(gameTitle(entry)), pairing(entry.saved.players));
}

void showEnding(Console& console, Layout layout, const NumberedGame& entry) {
    console.showParagraph(gameHeading(entry, console.style()));
    console.showParagraph(
        drawBoard(entry.saved.game, entry.saved.players, layout, console.style()));
    showResult(console, entry.saved);
}

void replayGame(Console& console, Layout layout, const NumberedGame& entry) {
    const SavedGame& saved = entry.saved;
    console.showParagraph(gameHeading(entry, console.style()));
    int count = 0;
    showMove(console, layout, saved, count);
    while (count < saved.game.moveCount()) {
        std::string answer;
        if (onTerminal()) {
            console.startParagraph();
            answer = lowerAscii(console.ask("Enter for the next move, or back, end or quit: "));
        }
        const auto means = [&](std::string_view word) {
            return !answer.empty() && word.starts_with(answer);
        };
        if (means("quit")) {
            return;
        }
        if (means("help")) {
            console.say("Enter shows the next move, back the one before, and end the last.");
            continue;
        }
        if (means("end")) {
            count = saved.game.moveCount();
        } else {
            count = means("back") ? std::max(count - 1, 0) : count + 1;
        }
        showMove(console, layout, saved, count);
    }
    showResult(console, saved);
}

}  // namespace connect4::app
