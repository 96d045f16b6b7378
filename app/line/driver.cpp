#include "line/driver.hpp"

#include "line/commands.hpp"
#include "line/computer.hpp"
#include "line/dialogue.hpp"
#include "line/saving.hpp"
#include "text/number.hpp"

namespace connect4::app {
namespace {

void takeTurn(Sitting& sitting) {
    const std::string answer = askForColumn(sitting, sitting.match.game().turn());
    const std::optional<int> column = parseWholeNumber(answer);
    if (column && sitting.match.play(*column)) {
        showBoard(sitting);
    } else if (!runCommand(sitting, answer)) {
        refuseColumn(sitting);
    }
}

void playOneGame(Sitting& sitting) {
    while (!sitting.match.game().isOver()) {
        if (sitting.quit) {
            return;
        }
        if (sitting.match.isComputersTurn()) {
            playComputerMove(sitting);
        } else {
            takeTurn(sitting);
        }
    }
    announceOutcome(sitting);
    saveIfAutomatic(sitting);
}

}  // namespace

void runLineGame(Sitting& sitting) {
    deferEndingSignals();
    try {
        showTip(sitting);
        showNewGame(sitting);
        do {
            playOneGame(sitting);
        } while (onTerminal() && offerAnotherGame(sitting));
    } catch (...) {
        leaveInterrupted(sitting, std::current_exception());
        return;
    }
    leaveOnPurpose(sitting);
}

}  // namespace connect4::app
