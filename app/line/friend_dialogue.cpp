#include "line/friend_dialogue.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "line/commands.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

using Presence = remote::RemoteGame::Presence;

void throwIfFailed(const remote::RemoteGame& remote) {
    if (remote.failure()) {
        throw std::runtime_error(*remote.failure());
    }
}

void waitForNews(LineGame& game) {
    if (game.remote()->hasNews()) {
        game.show(game.remote()->catchUp());
    } else {
        waitForEvent(Watch::NoInput);
    }
}

}  // namespace

void awaitFriend(LineGame& game) {
    const remote::RemoteGame& remote = *game.remote();
    if (remote.isHost()) {
        game.console().showParagraph(invitationInWords(remote.invitations()));
    }
    if (remote.isHost() && !remote.hasNews()) {
        game.console().showParagraph("Waiting for your friend. Ctrl-C stops.\n");
    }
    // A resumed game is in play already, and its start is news.
    do {
        waitForNews(game);
        throwIfFailed(remote);
    } while (!game.referee().state().inPlay);
}

void FriendDialogue::step() {
    throwIfFailed(*game_.remote());
    inputIsTerminal() ? stepOnTerminal() : stepInPipe();
}

void FriendDialogue::stepOnTerminal() {
    if (game_.remote()->hasNews()) {
        waitForNews(game_);
    } else if (const std::optional<std::string> line = ask()) {
        if (game_.referee().isOver()) {
            takeOffer(game_, *line);
        } else if (!line->empty() || game_.remote()->waitsForUs()) {
            takeTurn(game_, *line);
        }
    }
}

void FriendDialogue::stepInPipe() {
    const remote::RemoteGame& remote = *game_.remote();
    if (game_.referee().isOver() || remote.presence() == Presence::Gone) {
        game_.send(play::Leave{});
    } else if (remote.hasNews() || !remote.waitsForUs()) {
        waitForNews(game_);
    } else if (remote.friendsProposal()) {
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
    game_.show(game_.remote()->reply(false));
}

std::optional<std::string> FriendDialogue::ask() {
    game_.console().startParagraph();
    return game_.console().askUnless([&] { return game_.remote()->hasNews(); }, prompt());
}

std::string FriendDialogue::prompt() const {
    const remote::RemoteGame& remote = *game_.remote();
    const bool isGone = remote.presence() == Presence::Gone;
    if (remote.friendsProposal()) {
        return std::string(agreementPrompt);
    }
    if (game_.referee().isOver()) {
        return fmt::format("What next: save, review{} or quit? [quit] ",
                           isGone ? "" : ", play again");
    }
    if (isGone) {
        return remote.isHost() ? "The invitation still works. Wait, save or quit? "
                               : "What next: save or quit? ";
    }
    return remote.waitsForUs()
               ? game_.turnPrompt()
               : fmt::format("Waiting for {}... ", friendsName(game_.referee().players()));
}

}  // namespace connect4::app
