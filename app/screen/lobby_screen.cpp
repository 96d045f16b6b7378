#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "screen/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr const char* lobbyTitle = "Play a friend";

Area drawLobbyTitle(Canvas& canvas) {
    const Area area{(canvas.width() - textScreenWidth) / 2,
                    std::max(canvas.height() / 2 - 5, 0) + 2, textScreenWidth, 12};
    canvas.write(area.x, area.y - 2, lobbyTitle, boldInk);
    return area;
}

std::unique_ptr<Screen> failureScreen(ScreenStack& screens, std::string_view cause) {
    return textScreen(screens, lobbyTitle, wrapped(asSentence(cause), textScreenWidth));
}

class LobbyScreen final : public Screen {
public:
    explicit LobbyScreen(ScreenStack& screens) : screens_(screens) {}

    std::vector<KeyHelp> keys() const override { return {{"q", "cancel", ""}}; }
    bool hasKeysToExplain() const override { return false; }

    void draw(Canvas& canvas) override {
        const Area area = drawLobbyTitle(canvas);
        const std::vector<Invitation>& invitations = screens_.remote()->invitations();
        canvas.writeWrapped(area,
                            screens_.remote()->isHost()
                                ? invitationInWords(invitations) + "\nWaiting for your friend..."
                                : fmt::format("Calling {}...", invitations.front().place()));
    }

    void handle(const Input& input) override {
        if (input.isBack()) {
            leave();
        }
    }

    bool advance() override {
        remote::RemoteGame& remote = *screens_.remote();
        const std::vector<play::Event> events = remote.catchUp();
        if (const std::optional<std::string> failure = remote.failure()) {
            leave();
            screens_.open(failureScreen(screens_, *failure));
        } else if (screens_.referee().state().inPlay) {
            showGame(screens_, events);
        } else {
            return remote.hasNews();
        }
        return true;
    }

private:
    void leave() {
        screens_.apply(play::Leave{});
        screens_.close();
    }

    ScreenStack& screens_;
};

class JoiningScreen final : public Screen {
public:
    JoiningScreen(ScreenStack& screens, std::string name)
        : screens_(screens), name_(std::move(name)) {}

    std::vector<KeyHelp> keys() const override {
        return {{"Enter", "join", ""}, {"Esc", "cancel", ""}};
    }
    bool hasKeysToExplain() const override { return false; }

    void draw(Canvas& canvas) override {
        const Area area = drawLobbyTitle(canvas);
        int y =
            canvas.writeWrapped(
                area,
                "Type or paste your friend's invitation. The address and the code are enough.") +
            1;
        y = canvas.writeWrapped(area.below(y), "> " + typed_ + '_', boldInk) + 1;
        canvas.writeWrapped(area.below(y), problem_);
    }

    void handle(const Input& input) override {
        problem_.clear();
        if (input.key == Input::Key::Escape) {
            screens_.close();
        } else if (!input.edit(typed_) && input.key == Input::Key::Enter) {
            try {
                const Invitation invitation = Invitation::parse(typed_);
                openLobby(screens_, [&](play::Referee& referee) {
                    return joinGame(referee, invitation, name_);
                });
            } catch (const std::invalid_argument& error) {
                problem_ = asSentence(error.what());
            }
        }
    }

private:
    ScreenStack& screens_;
    std::string name_;
    std::string typed_;
    std::string problem_;
};

}  // namespace

void openLobby(ScreenStack& screens, const remote::Meeting& meeting) {
    screens.worker().cancel();
    // The game that was in play must not be taken for the friend's.
    screens.apply(play::Leave{});
    try {
        screens.meet(meeting);
        screens.open(std::make_unique<LobbyScreen>(screens));
    } catch (const std::runtime_error& error) {
        screens.open(failureScreen(screens, error.what()));
    }
}

std::unique_ptr<Screen> joiningScreen(ScreenStack& screens, std::string name) {
    return std::make_unique<JoiningScreen>(screens, std::move(name));
}

}  // namespace connect4::app
