#include "screen/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr const char* lobbyTitle = "Play a friend";

/// Waits for a friend's game to start.
class LobbyScreen final : public Screen {
public:
    explicit LobbyScreen(Navigator& screens) : screens_(screens) {}

    View view() const override {
        const room::Client& remote = *screens_.controller().remote();
        return {.kind = View::Kind::Text,
                .title = lobbyTitle,
                .text = remote.isHost() ? invitationInWords(remote.invitations()) +
                                              "\nWaiting for your friend..."
                                        : "Calling your friend...",
                .offers = {{Act::Back, "cancel", "Stop waiting"}}};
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

}  // namespace connect4::app
