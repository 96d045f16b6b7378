#include "views/friend_panel.hpp"

#include <utility>

#include "text/unicode.hpp"
#include "views/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

void FriendPanel::addTo(View& view) const {
    using News = play::FriendNews::Kind;
    const play::Referee& referee = screens_.referee();
    const std::string name = friendsName(referee.players());
    const std::optional<remote::Request::Kind> proposal = remote().friendsProposal();
    view.you = opponent(referee.players().remoteSide().value());
    view.log = log_;
    const bool isGone = remote().presence() == remote::RemoteGame::Presence::Gone;
    if (isResigning_) {
        view.title = "Resign this game?";
    } else if (proposal) {
        view.title = newsInWords(
            {proposal == remote::Request::Kind::Undo ? News::AsksToUndo : News::AsksToPlayAgain},
            name);
    } else if (remote().presence() != remote::RemoteGame::Presence::Here && !referee.isOver()) {
        view.title = name + " is not connected.";
    }
    if (isGuestsPage()) {
        addDownloads(view);
        if (isGone && !referee.isOver() && !screens_.controller().allows(play::Claim{})) {
            view.title = "Your seat is in use elsewhere. Go back to take it again.";
        }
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
                         .isOff = isGone},
                        {Act::Resign, "resign", "Give up this game", !referee.isOver()},
                        {Act::Invitation, "invitation", "Show the invitation", false}});
    if (isGuestsPage()) {
        // The files are not the guest's, and the invitation has the host's own address.
        std::erase_if(view.offers, [](const Offer& offer) {
            return offer.act == Act::Save || offer.act == Act::Load || offer.act == Act::Invitation;
        });
    } else if (screens_.controller().allows(play::Claim{})) {
        view.offers.insert(view.offers.begin(),
                           {Act::Claim, "claim", "Win the game that your friend has left"});
    }
    if (isResigning_ || proposal) {
        view.offers.insert(view.offers.begin(),
                           {{Act::Yes, "yes", "Say yes"}, {Act::No, "no", "Say no"}});
    }
}

void FriendPanel::addDownloads(View& view) const {
    const auto add = [&](const char* label, const LiveGame& live) {
        view.downloads.push_back({label, "connect4-games.txt", screens_.store().textWith(live)});
    };
    LiveGame live = screens_.referee().state().live;
    add("Keep as a file", live);
    // A host who leaves takes the guest's program along, so the claim has to be in the last view.
    if (screens_.controller().allows(play::Claim{})) {
        live.concede(Result::forfeitOf(live.players().remoteSide().value()));
        add("Claim the game, and keep it", live);
    }
}

std::optional<play::Events> FriendPanel::act(const Action& action) {
    if (chat_) {
        return chat(action);
    }
    if (action.act == Act::Chat && !action.text.empty()) {
        return say(action.text);
    }
    if (std::exchange(isResigning_, false)) {
        return action.act == Act::Yes ? screens_.controller().apply(play::Resign{})
                                      : play::Events();
    }
    if (action.act == Act::Yes || action.act == Act::No) {
        return screens_.controller().apply(play::Reply{action.act == Act::Yes});
    }
    if (action.act == Act::Claim) {
        return screens_.controller().apply(play::Claim{});
    }
    if (action.act == Act::Chat) {
        chat_ = "";
    } else if (action.act == Act::Resign) {
        isResigning_ = screens_.controller().allows(play::Resign{});
    } else if (action.act == Act::Invitation) {
        screens_.open(
            textScreen(screens_, "The invitation", invitationInWords(remote().invitations())));
    } else {
        return std::nullopt;
    }
    return play::Events();
}

play::Events FriendPanel::chat(const Action& action) {
    if (action.act == Act::Type) {
        chat_ = action.text;
        return {};
    }
    play::Events refusals = action.act == Act::Next ? say(*chat_) : play::Events();
    if (refusals.empty()) {
        chat_.reset();
    }
    return refusals;
}

play::Events FriendPanel::say(std::string_view typed) {
    const std::string words(trim(typed));
    if (words.empty()) {
        return {};
    }
    play::Events refusals = screens_.controller().apply(play::Say{words});
    if (refusals.empty()) {
        addLine("You say: " + words);
    }
    return refusals;
}

void FriendPanel::note(const play::FriendNews& news) {
    addLine(newsInWords(news, friendsName(screens_.referee().players())));
}

void FriendPanel::addLine(std::string line) {
    constexpr std::size_t mostLines = 20;
    log_.push_back(std::move(line));
    if (log_.size() > mostLines) {
        log_.erase(log_.begin());
    }
}

}  // namespace connect4::app
