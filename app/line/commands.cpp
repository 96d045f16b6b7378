#include "line/commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "line/explaining.hpp"
#include "line/finding.hpp"
#include "line/naming.hpp"
#include "line/replaying.hpp"
#include "line/reviewing.hpp"
#include "line/setting_up.hpp"
#include "line/speaking.hpp"
#include "players/level.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/board_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

using play::Unsaved;

/// Before another game takes the place of this one. False if the players would rather keep it.
bool mayDiscard(LineGame& game) {
    if (!game.referee().hasProgressToLose() || !onTerminal()) {
        return true;
    }
    const std::optional<bool> saveFirst = game.console().askYesOrNo(
        "This game is not saved. Save it first? (yes, no, or Enter to keep playing) ");
    if (saveFirst.value_or(false)) {
        game.send(play::Save{});
        return !game.referee().hasProgressToLose();
    }
    return saveFirst.has_value();
}

/// After other boards were shown.
void returnToGame(LineGame& game) {
    if (!game.referee().isOver()) {
        game.console().showParagraph("Back to your game:\n");
        game.showBoard();
    }
}

void help(LineGame& game, std::string_view /*details*/);

void undo(LineGame& game, std::string_view /*details*/) {
    game.send(play::Undo{});
}

void redo(LineGame& game, std::string_view /*details*/) {
    game.send(play::Redo{});
}

void startNew(LineGame& game, std::string_view /*details*/) {
    if (mayDiscard(game)) {
        game.send(play::Restart{Unsaved::Discard});
    }
}

void names(LineGame& game, std::string_view /*details*/) {
    game.send(play::Rename{askForNames(game.console(), game.referee().players())});
}

void labels(LineGame& game, std::string_view /*details*/) {
    game.toggleLabels();
}

void save(LineGame& game, std::string_view /*details*/) {
    const auto hasGivenName = [](const Player& player) {
        return !player.isComputer() && !player.name.empty();
    };
    const Players& players = game.referee().players();
    if (onTerminal() && game.remote() == nullptr && game.referee().isOver() &&
        !hasGivenName(players.first) && !hasGivenName(players.second)) {
        try {
            names(game, "");
        } catch (const InputEnded&) {
            game.send(play::Save{});
            throw;
        }
    }
    game.send(play::Save{});
}

/// A finished game is only shown; an unfinished one is played on.
void load(LineGame& game, std::string_view details) {
    const LoadRequest request(details);
    const GameStore& store = game.referee().store();
    const std::optional<NumberedGame> entry =
        request.find(game.console(), store.archive(), store.today());
    if (!entry) {
        return;
    }
    if (request.replay || entry->saved.result().isOver()) {
        (request.replay ? replayGame : showEnding)(game.console(), game.layout(), *entry);
        returnToGame(game);
    } else if (mayDiscard(game)) {
        game.send(play::Start{LiveGame(*entry), Unsaved::Discard},
                  gameHeading(*entry, game.console().style()));
    }
}

void position(LineGame& game, std::string_view details) {
    const std::optional<Reading> reading =
        askForPosition(game.console(), details, game.referee().game().size());
    if (reading && mayDiscard(game)) {
        const std::string notes = readingInWords(*reading);
        game.send(play::Start{LiveGame(reading->game, game.referee().players()), Unsaved::Discard},
                  notes.empty() ? "" : wrapped(notes, Console::width()));
    }
}

void computer(LineGame& game, std::string_view level) {
    try {
        game.send(play::CallComputer{level.empty() ? std::nullopt
                                                   : std::optional(parseLevelOrAuto(level))});
    } catch (const std::invalid_argument& error) {
        game.console().say(asSentence(error.what()));
    }
}

void hint(LineGame& game, std::string_view details) {
    if (const std::string word = lowerAscii(details); word == "on" || word == "off") {
        game.send(play::ShowVerdicts{word == "on"});
        game.showBoard();
    } else if (word.empty()) {
        game.send(play::AskHint{});
    } else {
        game.console().say("Type hint, hint on or hint off.");
    }
}

void threats(LineGame& game, std::string_view /*details*/) {
    const play::Referee& referee = game.referee();
    game.send(play::NoteHelp{});
    showIllustration(game.console(), illustrateThreats(referee.game(), referee.players()),
                     referee.players());
}

void explain(LineGame& game, std::string_view /*details*/) {
    game.send(play::NoteHelp{});
    showExplanation(game.console(), game.engine(), game.referee().game(), game.referee().players());
    returnToGame(game);
}

void review(LineGame& game, std::string_view /*details*/) {
    const play::Referee& referee = game.referee();
    game.send(play::NoteReview{referee.game(), referee.players()});
    const std::optional<LiveGame> practice =
        showReview(game.console(), game.engine(), referee.game(), referee.players());
    if (practice && mayDiscard(game)) {
        game.send(play::Start{*practice, Unsaved::Discard});
    } else if (!referee.game().moves().empty()) {
        returnToGame(game);
    }
}

void share(LineGame& game, std::string_view /*details*/) {
    game.console().say(commandToShare(game.referee().game(), game.referee().players()));
}

void say(LineGame& game, std::string_view words) {
    game.show(game.remote()->ask({remote::Request::Kind::Say, std::string(words)}));
}

void resign(LineGame& game, std::string_view /*details*/) {
    game.show(game.remote()->ask({remote::Request::Kind::Resign}));
}

void agree(LineGame& game, std::string_view /*details*/) {
    game.show(game.remote()->reply(true));
}

void decline(LineGame& game, std::string_view /*details*/) {
    game.show(game.remote()->reply(false));
}

void quit(LineGame& game, std::string_view /*details*/) {
    game.send(play::Leave{Unsaved::Discard});
}

struct Command {
    /// `Help` is off while a friend on another machine is played; `Local` even after that game.
    enum class Use { Always, Help, Local, Remote };

    std::string_view word;
    /// What may follow the word, for the help; empty if nothing may.
    std::string_view details;
    /// Empty for an answer that a prompt asks for.
    std::string_view help;
    void (*run)(LineGame&, std::string_view details);
    Use use = Use::Always;

    bool isOpenIn(LineGame& game) const {
        if (use == Use::Help) {
            return game.referee().allowsHelp();
        }
        return use == Use::Always || (use == Use::Remote) == (game.remote() != nullptr);
    }
};

using Use = Command::Use;

constexpr std::array commands{
    Command{"say", "TEXT", "send your friend a line of chat", say, Use::Remote},
    Command{"resign", "", "give up this game", resign, Use::Remote},
    Command{"yes", "", "", agree, Use::Remote},
    Command{"y", "", "", agree, Use::Remote},
    Command{"no", "", "", decline, Use::Remote},
    Command{"n", "", "", decline, Use::Remote},
    Command{"undo", "", "take back the last move", undo},
    Command{"redo", "", "play a move that was taken back", redo, Use::Local},
    Command{"new", "", "start again on an empty board", startNew, Use::Local},
    Command{"position", "[MOVES]", "set up a position, from moves or a pasted board", position,
            Use::Local},
    Command{"names", "", "give the players' names", names, Use::Local},
    Command{"labels", "", "show or hide the column and row numbers", labels},
    Command{"save", "", "save this game", save},
    Command{"load", "[NAME [DATE]]", "find a saved game by its winner and date", load, Use::Local},
    Command{"share", "", "print this game as a command, to send in any chat", share},
    Command{"computer", "[LEVEL]", "let the computer take the other side, at 1 to 10 or auto",
            computer, Use::Local},
    Command{"hint", "[on|off]", "get a hint in steps, or see every column's verdict", hint,
            Use::Help},
    Command{"threats", "", "mark the empty cells that would make four", threats, Use::Help},
    Command{"explain", "", "see why this position is won, lost or drawn", explain, Use::Help},
    Command{"review", "", "see what decided the game, and each player's errors", review, Use::Help},
    Command{"help", "", "show this list", help},
    Command{"quit", "", "leave the game", quit},
};

void help(LineGame& game, std::string_view /*details*/) {
    std::string text = fmt::format(
        "Type a column number, from 1 at the left to {} at the right, to drop a disc.\n"
        "Four in a row wins: across, down or diagonally. You can also type:\n",
        game.referee().game().size().columns());
    for (const Command& command : commands) {
        if (command.isOpenIn(game) && !command.help.empty()) {
            text += fmt::format("  {:<20}{}\n", fmt::format("{} {}", command.word, command.details),
                                command.help);
        }
    }
    game.console().showParagraph(
        game.console().style().spoken ? text + wrapped(spokenHelp, Console::width()) : text);
}

bool asksToPlayAgain(std::string_view answer) {
    const std::string lower = lowerAscii(answer);
    const std::string words = fmt::to_string(fmt::join(splitWords(lower), " "));
    return words == "again" || words == "play again" || words == "play";
}

}  // namespace

bool runCommand(LineGame& game, std::string_view line) {
    const std::vector<std::string_view> words = splitWords(line);
    if (words.empty()) {
        return false;
    }
    if (answerAboutBoard(game.console(), line, game.referee().game(), game.referee().players())) {
        return true;
    }
    const std::string_view details = trim({words.front().end(), line.end()});
    const auto* const command =
        std::ranges::find(commands, lowerAscii(words.front()), &Command::word);
    if (command == commands.end() || (command->details.empty() && !details.empty())) {
        return false;
    }
    if (command->isOpenIn(game)) {
        command->run(game, details);
    } else if (command->use == Use::Help) {
        game.console().say(refusalInWords({play::Refused::Reason::NoHelp}));
    } else if (command->use == Use::Local) {
        game.console().say("That is not for a game with a friend on another machine.");
    } else {
        return false;
    }
    return true;
}

void takeTurn(LineGame& game, std::string_view answer) {
    if (runCommand(game, answer)) {
        return;
    }
    const std::optional<int> column = parseWholeNumber(answer);
    game.send(play::Drop{column.value_or(0)});
    if (!column && !answer.empty() && onTerminal()) {
        game.console().say("Type help to see what else you can type.");
    }
}

void takeOffer(LineGame& game, std::string_view answer) {
    if (asksToPlayAgain(answer)) {
        game.send(play::Rematch{});
    } else if (!runCommand(game, answer.empty() ? "quit" : answer)) {
        game.console().say("Type one of those, or help for more. Enter alone quits.");
    }
}

}  // namespace connect4::app
