#include "line/friend_dialogue.hpp"

#include <fmt/format.h>

#include <utility>

#include "line/commands.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

void FriendDialogue::step() {
    if (!game_.referee().state().inPlay) {
        stepBeforeGame();
    } else {
        inputIsTerminal() ? stepOnTerminal() : stepInPipe();
    }
}

void FriendDialogue::waitForNews() {
    remote().hasNews() ? game_.catchUp() : void(waitForEvent(Watch::NoInput));
}

/// What a person types now was not meant for a game that they haven't seen. A pipe's lines are.
void FriendDialogue::stepBeforeGame() {
    if (!inputIsTerminal() || remote().hasNews()) {
        inputIsTerminal() ? discardTypedAhead() : void();
        waitForNews();
    } else if (const std::optional<std::string> line =
                   game_.console().askUnless([&] { return remote().hasNews(); }, "> ")) {
        lowerAscii(*line) == "quit"
            ? game_.send(play::Leave{})
            : game_.console().say("The game has not started, so only quit does anything yet.");
    }
}

void FriendDialogue::stepOnTerminal() {
    if (remote().hasNews()) {
        waitForNews();
    } else if (const std::optional<std::string> line = ask()) {
        if (game_.referee().isOver() && !remote().isWatching()) {
            takeOffer(game_, *line);
        } else if (!line->empty() || remote().waitsForUs()) {
            takeTurn(game_, *line);
        }
    }
}

void FriendDialogue::stepInPipe() {
    if (game_.referee().isOver() || (remote().isFriendGone() && !remote().hasNews())) {
        game_.send(play::Leave{});
    } else if (remote().hasNews() || !remote().waitsForUs()) {
        waitForNews();
    } else if (remote().friendsProposal()) {
        replyFromPipe();
    } else if (const std::optional<std::string> line =
                   heldMove_ ? std::exchange(heldMove_, std::nullopt) : ask()) {
        takeTurn(game_, *line);
    }
}

/// A script can't foresee a question, so a move, or its end, means no and is not used up.
void FriendDialogue::replyFromPipe() {
    try {
        if (!heldMove_) {
            std::optional<std::string> line = ask();
            if (!line || runCommand(game_, *line)) {
                return;
            }
            heldMove_ = std::move(line);
        }
    } catch (const InputEnded&) {
        heldMove_.reset();
    }
    game_.send(play::Reply{false});
}

std::optional<std::string> FriendDialogue::ask() {
    game_.console().startParagraph();
    return game_.console().askUnless([&] { return remote().hasNews(); }, prompt());
}

std::string FriendDialogue::prompt() const {
    const bool isGone = remote().isFriendGone();
    const Players& players = game_.referee().players();
    if (remote().isWatching()) {
        return game_.controller().allows(play::Sit{}) ? "A seat is empty. Watch, sit or quit? "
                                                      : "Watching... ";
    }
    if (remote().friendsProposal()) {
        return std::string(agreementPrompt);
    }
    if (game_.referee().isOver()) {
        return fmt::format("What next: save, review{} or quit? [quit] ",
                           isGone ? "" : ", play again");
    }
    if (game_.controller().allows(play::Claim{})) {
        return isGone && !remote().isHost()
                   ? "What next: claim, save or quit? "
                   : "The invitation still works. Wait, claim, save or quit? ";
    }
    return remote().waitsForUs()
               ? game_.turnPrompt()
               : fmt::format("Waiting for {}... ",
                             players[players.remoteSide().value()].nameOrSymbol());
}

}  // namespace connect4::app
