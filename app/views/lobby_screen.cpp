// The ways into a game with a friend: waiting for it to start, and a guest's first question.

#include "players/name.hpp"
#include "views/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr const char* lobbyTitle = "Play a friend";

class LobbyScreen final : public Screen {
public:
    explicit LobbyScreen(Navigator& screens) : screens_(screens) {}

    View view() const override {
        const remote::RemoteGame& remote = *screens_.controller().remote();
        const Invitation& invitation = remote.invitations().front();
        View view{.kind = View::Kind::Text,
                  .title = lobbyTitle,
                  .text = "Calling your friend...",
                  .offers = {{Act::Back, "cancel", "Stop waiting"}}};
        if (remote.isHost() && screens_.frontEnd() == FrontEnd::Kind::Terminal) {
            view.text = invitationInWords(remote.invitations()) + "\nWaiting for your friend...";
        } else if (remote.isHost()) {
            view.text = "Waiting for your friend. Send them this link, or let them scan the code. ";
            view.text += invitation.isOnLoopback()
                             ? "Only this machine can reach it, without a proxy."
                             : "They must be on your network.";
            view.linkToSend = invitation.link();
            view.table = invitationInWords(remote.invitations());
        }
        return view;
    }

    void act(const Action& /*action*/) override {
        screens_.controller().apply(play::Leave{});
        screens_.close();
    }

    bool advance() override {
        const bool hasNews = screens_.controller().hasNews();
        const play::Events events = screens_.controller().catchUp();
        const auto* const news =
            events.empty() ? nullptr : std::get_if<play::FriendNews>(&events.back());
        if (screens_.referee().state().inPlay) {
            showGame(screens_, events);
        } else if (news != nullptr && news->kind == play::FriendNews::Kind::Failed) {
            act({Act::Back});
            screens_.open(textScreen(screens_, lobbyTitle, asSentence(news->text)));
        }
        return hasNews;
    }

private:
    Navigator& screens_;
};

}  // namespace

NewScreen lobbyScreen(Navigator& screens) {
    return std::make_unique<LobbyScreen>(screens);
}

NewScreen guestScreen(Navigator& screens, const Invitation& invitation) {
    return questionScreen(screens, "Connect Four", "You are invited to a game.", "Your name",
                          [&screens, invitation](const std::string& typed) {
                              openGame(screens,
                                       play::Join{invitation, parseNameIfAny(typed), true});
                          });
}

}  // namespace connect4::app
