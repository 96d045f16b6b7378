#include "line/dialogue.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "line/computer.hpp"
#include "line/saving.hpp"
#include "players/name.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

std::string paintedSymbol(const Sitting& sitting, Side side) {
    return sitting.console.style().paint(sitting.match.players()[side].symbol, side);
}

/// Asks until the answer is usable, and returns `players` with it.
Players askForName(Sitting& sitting, const Players& players, Side side) {
    if (players[side].level) {
        return players;
    }
    const std::string question =
        fmt::format("Player {}, what is your name? (Enter keeps {}) ", paintedSymbol(sitting, side),
                    players[side].nameOrSymbol());
    while (true) {
        const std::string answer = sitting.console.ask(question);
        try {
            Players named = players;
            if (!answer.empty()) {
                named[side].name = parseName(answer);
            }
            // Not before: the first player may take the name that the second is giving up.
            if (side == Side::Second || players.second.level) {
                named.requireDifferentNames();
            }
            return named;
        } catch (const std::invalid_argument& error) {
            sitting.console.say(asSentence(error.what()));
        }
    }
}

}  // namespace

void showTip(Sitting& sitting) {
    if (onTerminal() && !sitting.match.game().isOver()) {
        sitting.console.showParagraph(fmt::format(
            "Type help for commands, or computer to play it.{}\n",
            environmentValue("TERM") == "dumb" ? "" : " For full screen: connect4 tui"));
    }
}

void showPosition(Sitting& sitting, const Game& game, const Players& players) {
    sitting.console.showParagraph(
        drawBoard(game, players, sitting.layout, sitting.console.style()));
}

void showBoard(Sitting& sitting) {
    Match& match = sitting.match;
    const bool withVerdicts =
        sitting.showsVerdicts && !match.game().isOver() && !match.isComputersTurn();
    if (withVerdicts) {
        match.noteHelp();
    }
    keepTrack(sitting);
    if (withVerdicts) {
        sitting.console.showParagraph(drawBoardWithVerdicts(
            match.game(), match.players(), analyseBoard(sitting), sitting.console.style()));
    } else {
        showPosition(sitting, match.game(), match.players());
    }
}

void showNewGame(Sitting& sitting) {
    sitting.opponent.startAnotherGame();
    introduceComputer(sitting);
    showBoard(sitting);
}

void returnToGame(Sitting& sitting) {
    if (!sitting.match.game().isOver()) {
        sitting.console.showParagraph("Back to your game:\n");
        showBoard(sitting);
    }
}

std::string askForColumn(Sitting& sitting, Side side) {
    sitting.console.startParagraph();
    return sitting.console.ask(
        fmt::format("{}, which column do you want to try? (1-{}) ",
                    addressOf(sitting.match.players()[side], paintedSymbol(sitting, side)),
                    sitting.match.game().size().columns()));
}

void refuseColumn(Sitting& sitting) {
    sitting.console.say("Sorry, the column you chose is not a valid choice; try again.");
}

void announceOutcome(Sitting& sitting) {
    const std::string outcome = announcement(sitting.match.game(), sitting.match.players());
    sitting.console.showParagraph(sitting.console.style().bold(outcome) + '\n');
}

void askForNames(Sitting& sitting) {
    const Players withFirst = askForName(sitting, sitting.match.players(), Side::First);
    sitting.match.setPlayers(askForName(sitting, withFirst, Side::Second));
    keepTrack(sitting);
}

}  // namespace connect4::app
