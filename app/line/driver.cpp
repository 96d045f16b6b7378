#include "line/driver.hpp"

#include "line/commands.hpp"
#include "line/dialogue.hpp"
#include "line/saving.hpp"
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
    saveIfAutomatic(sitting);
}

}  // namespace

void runLineGame(Sitting& sitting) {
    showTip(sitting);
    showBoard(sitting);
    try {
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
