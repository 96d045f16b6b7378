#include "screen/friend_panel.hpp"

#include <algorithm>
#include <utility>

#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

void FriendPanel::addTo(Scene& scene) const {
    using News = play::FriendNews::Kind;
    scene.chat = sitting_.chat();
    if (remote().isWatching()) {
        return;
    }
    const play::Referee& referee = sitting_.referee();
    const Side friendsSide = referee.players().remoteSide().value();
    const std::string& name = referee.players()[friendsSide].nameOrSymbol();
    scene.you = opponent(friendsSide);
    scene.typedChat = typedChat_;
    if (isResigning_) {
        scene.step.heading = "Resign this game?";
    } else if (const std::optional<room::Action> proposal = remote().friendsProposal()) {
        scene.step.heading = newsInWords(
            {proposal == room::Action::Undo ? News::AsksToUndo : News::AsksToPlayAgain, "", name});
    } else if (!remote().isFriendHere() && !referee.isOver()) {
        scene.step.heading = newsInWords({News::Absent, "", name});
    }
}

void FriendPanel::addTo(Keys& keys) {
    if (remote().isWatching()) {
        if (allows(play::Sit{})) {
            keys.insert(keys.begin(), {"k", "take the seat", "Take the seat that is empty",
                                       [this] { sitting_.apply(play::Sit{}); }});
        }
        return;
    }
    if (typedChat_) {
        keys = {{"Type", "", "", [this](const Input& input) { input.edit(*typedChat_); }},
                {"Enter", "send", "Send this line", [this] { sendChat(); }},
                {"Esc", "cancel", "Don't send it", [this] { typedChat_.reset(); }}};
        return;
    }
    const Binding chat{"c", "chat", "Send your friend a line of chat", [this] { typedChat_ = ""; }};
    keys.insert(std::ranges::find(keys, "u", &Binding::key),
                {shownIf(!remote().isFriendGone(), chat),
                 {"g", sitting_.referee().isOver() ? "" : "resign", "Give up this game",
                  [this] { isResigning_ = allows(play::Resign{}); }},
                 {"i", "", "Show the invitation", [this] {
                      openText(screens_, "The invitation",
                               invitationInWords(remote().invitations()));
                  }}});
    if (allows(play::Claim{})) {
        keys.insert(keys.begin(), {"k", "claim", "Win the game that your friend has left",
                                   [this] { sitting_.apply(play::Claim{}); }});
    }
    if (isResigning_) {
        // Any other key only withdraws the question.
        for (Binding& binding : keys) {
            binding.action = [this] { answer(false); };
        }
    }
    if (isResigning_ || remote().friendsProposal()) {
        keys.insert(keys.begin(), {{"y", "yes", "Say yes", [this] { answer(true); }},
                                   {"n", "no", "Say no", [this] { answer(false); }}});
    }
}

void FriendPanel::answer(bool yes) {
    if (!std::exchange(isResigning_, false)) {
        sitting_.apply(play::Reply{yes});
    } else if (yes) {
        sitting_.apply(play::Resign{});
    }
}

void FriendPanel::sendChat() {
    // A line that is refused stays where it was typed, so that it can be changed.
    const std::string words(trim(*typedChat_));
    if (words.empty() || sitting_.apply(play::Say{words}).empty()) {
        typedChat_.reset();
    }
}

}  // namespace connect4::app
