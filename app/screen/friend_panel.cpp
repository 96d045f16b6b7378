#include "screen/friend_panel.hpp"

#include <utility>

#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

void FriendPanel::addTo(View& view) const {
    using News = play::FriendNews::Kind;
    const play::Referee& referee = sitting_.referee();
    const Side friends = referee.players().remoteSide().value();
    const std::string& name = referee.players()[friends].nameOrSymbol();
    const std::optional<room::Action> proposal = remote().friendsProposal();
    view.log = sitting_.chat();
    if (remote().isWatching()) {
        if (sitting_.controller().allows(play::Sit{})) {
            view.offers.insert(view.offers.begin(),
                               {Act::Claim, "take the seat", "Take the seat that is empty"});
        }
        return;
    }
    view.you = opponent(friends);
    if (isResigning_) {
        view.title = "Resign this game?";
    } else if (proposal) {
        view.title = newsInWords(
            {proposal == room::Action::Undo ? News::AsksToUndo : News::AsksToPlayAgain, "", name});
    } else if (!remote().isFriendHere() && !referee.isOver()) {
        view.title = newsInWords({News::Absent, "", name});
    }
    if (chat_) {
        view.field = {"Say", *chat_};
        view.offers = {{Act::Type, "", "A line of chat", false},
                       {Act::Next, "send", "Send this line"},
                       {Act::Back, "cancel", "Don't send it"}};
        view.guard = View::Guard::Nothing;
        return;
    }
    view.offers.insert(view.offers.begin() + 1,
                       {{.act = Act::Chat,
                         .label = "chat",
                         .help = "Send your friend a line of chat",
                         .isOff = remote().isFriendGone()},
                        {Act::Resign, "resign", "Give up this game", !referee.isOver()},
                        {Act::Invitation, "invitation", "Show the invitation", false}});
    if (sitting_.controller().allows(play::Claim{})) {
        view.offers.insert(view.offers.begin(),
                           {Act::Claim, "claim", "Win the game that your friend has left"});
    }
    if (isResigning_ || proposal) {
        view.offers.insert(view.offers.begin(),
                           {{Act::Yes, "yes", "Say yes"}, {Act::No, "no", "Say no"}});
    }
}

bool FriendPanel::act(const Action& action) {
    if (chat_) {
        chat(action);
    } else if (std::exchange(isResigning_, false)) {
        if (action.act == Act::Yes) {
            sitting_.apply(play::Resign{});
        }
    } else if (action.act == Act::Yes || action.act == Act::No) {
        sitting_.apply(play::Reply{action.act == Act::Yes});
    } else if (action.act == Act::Claim) {
        sitting_.apply(remote().isWatching() ? play::Command(play::Sit{}) : play::Claim{});
    } else if (action.act == Act::Chat) {
        chat_ = "";
    } else if (action.act == Act::Resign) {
        isResigning_ = sitting_.controller().allows(play::Resign{});
    } else if (action.act == Act::Invitation) {
        screens_.open(
            textScreen(screens_, "The invitation", invitationInWords(remote().invitations())));
    } else {
        return false;
    }
    return true;
}

void FriendPanel::chat(const Action& action) {
    if (action.act == Act::Type) {
        chat_ = action.text;
    } else if (const std::string words(trim(*chat_)); action.act == Act::Back || words.empty() ||
                                                      sitting_.apply(play::Say{words}).empty()) {
        // A line that is refused stays in the field, to be changed.
        chat_.reset();
    }
}

}  // namespace connect4::app
