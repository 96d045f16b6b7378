#pragma once

#include <optional>
#include <string>
#include <vector>

#include "views/navigator.hpp"

namespace connect4::app {

/// What a game with a friend on another machine adds to its screen: chat, news and questions.
class FriendPanel {
public:
    explicit FriendPanel(Navigator& screens) : screens_(screens) {}

    /// While a line of chat is typed, its offers are the only ones.
    void addTo(View& view) const;

    /// What came of the action; nothing if it is not for this panel.
    std::optional<play::Events> act(const Action& action);
    void note(const play::FriendNews& news);

private:
    const remote::RemoteGame& remote() const { return *screens_.controller().remote(); }
    bool isGuestsPage() const { return screens_.frontEnd() == FrontEnd::Kind::GuestsPage; }
    void addDownloads(View& view) const;
    play::Events chat(const Action& action);
    /// Returns any refusal.
    play::Events say(std::string_view typed);
    void addLine(std::string line);

    Navigator& screens_;
    std::vector<std::string> log_;
    std::optional<std::string> chat_;
    bool isResigning_ = false;
};

}  // namespace connect4::app
