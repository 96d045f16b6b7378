#include "line/commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "line/computer.hpp"
#include "line/dialogue.hpp"
#include "line/loading.hpp"
#include "line/reviewing.hpp"
#include "line/saving.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

void help(Sitting& sitting, std::string_view /*details*/);

void undo(Sitting& sitting, std::string_view /*details*/) {
    if (sitting.match.undo()) {
        showBoard(sitting);
    } else {
        sitting.console.say("There is no move to undo.");
    }
}

void redo(Sitting& sitting, std::string_view /*details*/) {
    if (sitting.match.redo()) {
        showBoard(sitting);
    } else {
        sitting.console.say("There is no move to redo.");
    }
}

void startNew(Sitting& sitting, std::string_view /*details*/) {
    if (mayReplaceGame(sitting)) {
        sitting.match.restart();
        showNewGame(sitting);
    }
}

void save(Sitting& sitting, std::string_view /*details*/) {
    const auto hasGivenName = [](const Player& player) {
        return !player.level && !player.name.empty();
    };
    const Match& match = sitting.match;
    if (onTerminal() && match.game().isOver() && !hasGivenName(match.players().first) &&
        !hasGivenName(match.players().second)) {
        try {
            askForNames(sitting);
        } catch (const InputEnded&) {
            saveGame(sitting);
            throw;
        }
    }
    saveGame(sitting);
}

void names(Sitting& sitting, std::string_view /*details*/) {
    askForNames(sitting);
}

void labels(Sitting& sitting, std::string_view /*details*/) {
    sitting.layout = sitting.layout == Layout::Classic ? Layout::Labelled : Layout::Classic;
    showBoard(sitting);
}

void quit(Sitting& sitting, std::string_view /*details*/) {
    sitting.quit = true;
}

struct Command {
    std::string_view word;
    /// What may follow the word, for the help; empty if nothing may.
    std::string_view details;
    std::string_view help;
    void (*run)(Sitting&, std::string_view details);
};

constexpr std::array commands{
    Command{"undo", "", "take back the last move", undo},
    Command{"redo", "", "play a move that was taken back", redo},
    Command{"new", "", "start again on an empty board", startNew},
    Command{"names", "", "give the players' names", names},
    Command{"labels", "", "show or hide the column and row numbers", labels},
    Command{"save", "", "save this game", save},
    Command{"load", "[NAME [DATE]]", "find a saved game by its winner and date", loadAtPrompt},
    Command{"computer", "[LEVEL]", "let the computer take the other side, at level 1 to 10",
            callComputer},
    Command{"hint", "[on|off]", "get a hint in steps, or see every column's verdict", giveHint},
    Command{"review", "", "see what decided the game, and each player's errors", reviewAtPrompt},
    Command{"help", "", "show this list", help},
    Command{"quit", "", "leave the game", quit},
};

void help(Sitting& sitting, std::string_view /*details*/) {
    std::string text = fmt::format(
        "Type a column number, from 1 at the left to {} at the right, to drop a disc.\n"
        "Four in a row wins: across, down or diagonally. You can also type:\n",
        sitting.match.game().size().columns());
    for (const Command& command : commands) {
        text += fmt::format("  {:<20}{}\n", fmt::format("{} {}", command.word, command.details),
                            command.help);
    }
    sitting.console.showParagraph(text);
}

bool asksToPlayAgain(std::string_view answer) {
    const std::string lower = lowerAscii(answer);
    const std::string words = fmt::to_string(fmt::join(splitWords(lower), " "));
    return words == "again" || words == "play again" || words == "play";
}

}  // namespace

bool runCommand(Sitting& sitting, std::string_view line) {
    const std::vector<std::string_view> words = splitWords(line);
    if (words.empty()) {
        return false;
    }
    const std::string_view details = trim({words.front().end(), line.end()});
    const auto* const command =
        std::ranges::find(commands, lowerAscii(words.front()), &Command::word);
    if (command == commands.end() || (command->details.empty() && !details.empty())) {
        return false;
    }
    command->run(sitting, details);
    return true;
}

bool offerAnotherGame(Sitting& sitting) {
    while (!sitting.quit && sitting.match.game().isOver()) {
        sitting.console.startParagraph();
        const std::string answer =
            sitting.console.ask("What next: save, review, play again, load or quit? [quit] ");
        if (answer.empty()) {
            sitting.quit = true;
        } else if (asksToPlayAgain(answer)) {
            mayReplaceGame(sitting);
            sitting.match.rematch();
            showNewGame(sitting);
        } else if (!runCommand(sitting, answer)) {
            sitting.console.say("Type one of those, or help for more. Enter alone quits.");
        }
    }
    return !sitting.quit;
}

}  // namespace connect4::app
