#include "line/driver.hpp"

#include "line/commands.hpp"
#include "line/dialogue.hpp"
#include "text/number.hpp"

namespace connect4::app {
namespace {

void playOneGame(Sitting& sitting) {
    Match& match = sitting.match;
    while (!match.game().isOver()) {
        const std::string answer = askForColumn(sitting, match.game().turn());
        const std::optional<int> column = parseWholeNumber(answer);
        if (column && match.play(*column)) {
            showBoard(sitting);
        } else if (!runCommand(sitting, answer)) {
            refuseColumn(sitting);
        } else if (sitting.quit) {
            return;
        }
    }
    announceOutcome(sitting);
}

}  // namespace

void runLineGame(Sitting& sitting) {
    showTip(sitting);
    showBoard(sitting);
    try {
        do {
            playOneGame(sitting);
        } while (onTerminal() && offerAnotherGame(sitting));
    } catch (const InputEnded&) {
        if (!sitting.match.game().isOver()) {
            sitting.console.say("The input ended before the game did.");
        }
    }
}

}  // namespace connect4::app
