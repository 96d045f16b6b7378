#include "line/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "line/explaining.hpp"
#include "line/finding.hpp"
#include "line/replaying.hpp"
#include "line/reviewing.hpp"
#include "line/setting_up.hpp"
#include "players/level.hpp"
#include "text/unicode.hpp"
#include "wording/board_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

using play::Unsaved;

/// Offers to save the game before another takes its place. False if the players want to play on.
bool mayDiscard(LineGame& game) {
    const play::Referee::State& state = game.referee().state();
    if (!state.live.hasUnsavedProgress() || state.settings.autoSave || !onTerminal()) {
        return true;
    }
    const std::optional<bool> saveFirst = game.console().askYesOrNo(
        "This game is not saved. Save it first? (yes, no, or Enter to keep playing) ");
    if (saveFirst.value_or(false)) {
        game.send(play::Save{});
        return state.live.isSaved();
    }
    return saveFirst.has_value();
}

/// Shows the game's board again, after a command has shown other boards.
void returnToGame(LineGame& game) {
    if (!game.referee().isOver()) {
        game.console().showParagraph("Back to your game:\n");
        game.showBoard();
    }
}

void help(LineGame& game, std::string_view /*details*/);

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
    // A game in progress is saved with no question, so that the next line can be a move.
    if (onTerminal() && game.referee().isOver() && game.controller().needsNamesToSave()) {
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
    std::vector<std::string_view> words = splitWords(details);
    const bool replay = std::erase(words, "--replay") > 0;
    const std::optional<NumberedGame> entry = findAtPrompt(game, words);
    if (!entry) {
        return;
    }
    if (replay || entry->saved.result().isOver()) {
        (replay ? replayGame : showEnding)(game.console(), game.layout(), *entry);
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
        game.send(play::Start{LiveGame(reading->game, game.referee().players()), Unsaved::Discard},
                  wrapped(readingInWords(*reading), Console::width()));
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
    showStep(game.console(), illustrateThreats(referee.game(), referee.players()),
             referee.players());
}

void explain(LineGame& game, std::string_view /*details*/) {
    game.send(play::NoteHelp{});
    showExplanation(game.console(), game.engine(), game.referee().game(), game.referee().players());
    returnToGame(game);
}

void review(LineGame& game, std::string_view details) {
    const play::Referee& referee = game.referee();
    game.send(play::NoteReview{referee.game(), referee.players()});
    const std::optional<LiveGame> practice =
        showReview(game.console(), game.engine(), referee.state().live.record(),
                   details.empty() ? ReviewLength::Short : ReviewLength::Full);
    if (practice && mayDiscard(game)) {
        game.send(play::Start{*practice, Unsaved::Discard});
    } else if (!referee.game().moves().empty()) {
        returnToGame(game);
    }
    // A friend's request that came during the review has scrolled out of sight.
    if (const room::Client* const remote = game.controller().remote();
        remote != nullptr && remote->friendsProposal()) {
        const Players& players = referee.players();
        game.console().say(newsInWords({play::FriendNews::Kind::AsksToPlayAgain, "",
                                        players[players.remoteSide().value()].nameOrSymbol()}));
    }
}

void share(LineGame& game, std::string_view /*details*/) {
    game.console().say(commandToShare(game.referee().game(), game.referee().players()));
}

void say(LineGame& game, std::string_view words) {
    game.send(play::Say{std::string(words)});
}

struct Command {
    std::string_view word;
    /// The arguments as the help shows them. It is empty if the word takes none.
    std::string_view details;
    /// Empty for a word that the help leaves out, because a prompt offers it.
    std::string_view help;
    /// The word is offered only if the controller offers this command.
    std::optional<play::Command> asks;
    /// If this is null, `asks` is sent as it is.
    void (*run)(LineGame&, std::string_view details) = nullptr;

    bool isOfferedIn(const LineGame& game) const {
        return !asks || game.controller().offers(*asks);
    }
};

const std::vector<Command>& commands() {
    using namespace play;
    const Start anotherGame{LiveGame({}, {})};
    static const std::vector<Command> all{
        {"say", "TEXT", "send your friend a line of chat", Say{}, say},
        {"resign", "", "give up this game", Resign{}},
        {"claim", "", "win a game that your friend has left", Claim{}},
        {"sit", "", "as a watcher, take a seat that is empty", Sit{}},
        {"yes", "", "", Reply{true}},
        {"y", "", "", Reply{true}},
        {"no", "", "", Reply{false}},
        {"n", "", "", Reply{false}},
        {"undo", "", "take back the last move", Undo{}},
        {"redo", "", "play a move that was taken back", Redo{}},
        {"new", "", "start again on an empty board", Restart{}, startNew},
        {"position", "[MOVES]", "set up a position, from moves or a pasted board", anotherGame,
         position},
        {"names", "", "give the players' names", Rename{}, names},
        {"labels", "", "show or hide the column and row numbers", std::nullopt, labels},
        {"save", "", "save this game", Save{}, save},
        {"load", "[NAME] [DATE]", "find a saved game by its winner and date", anotherGame, load},
        {"games", "[NAME] [DATE]", "list the saved games", std::nullopt, showGames},
        {"stats", "[NAME]", "count wins, draws and losses", std::nullopt, showStatistics},
        {"share", "", "print this game as a command, to send in any chat", std::nullopt, share},
        {"computer", "[LEVEL]", "let the computer take the other side, at 1 to 10 or auto",
         CallComputer{}, computer},
        {"hint", "[on|off]", "get a hint in steps, or see every column's verdict", AskHint{}, hint},
        {"threats", "", "mark the empty cells that would make four", NoteHelp{}, threats},
        {"explain", "", "see why this position is won, lost or drawn", NoteHelp{}, explain},
        {"review", "[full]", "see the move to learn from, or every mistake", NoteReview{}, review},
        {"help", "", "show this list", std::nullopt, help},
        {"quit", "", "leave the game", Leave{Unsaved::Discard}}};
    return all;
}

void help(LineGame& game, std::string_view /*details*/) {
    std::string text = fmt::format(
        "Type a column number, from 1 at the left to {} at the right, to drop a disc.\n"
        "Four in a row wins: across, down or diagonally. You can also type:\n",
        game.referee().game().size().columns());
    for (const Command& command : commands()) {
        if (command.isOfferedIn(game) && !command.help.empty()) {
            text += fmt::format("  {:<21}{}\n", fmt::format("{} {}", command.word, command.details),
                                command.help);
        }
    }
    game.console().showParagraph(
        game.console().style().spoken ? text + wrapped(spokenHelp, Console::width()) : text);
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
    const auto command = std::ranges::find(commands(), lowerAscii(words.front()), &Command::word);
    if (command == commands().end() || (command->details.empty() && !details.empty())) {
        return false;
    }
    if (command->run != nullptr && command->isOfferedIn(game)) {
        command->run(game, details);
        return true;
    }
    // In the classic game, a word that is meant for a friend is just a bad column.
    const std::optional<play::Refused> objection = game.controller().objectionTo(*command->asks);
    if (objection && objection->reason == play::Refused::Reason::NoFriend) {
        return false;
    }
    game.send(*command->asks);
    return true;
}

}  // namespace connect4::app
