#pragma once

#include <optional>
#include <string>

#include "api/sitting.hpp"
#include "screen/navigator.hpp"

namespace connect4::app {

/// What a game with a friend on another machine adds to its screen: chat, news and questions.
class FriendPanel {
public:
    FriendPanel(Navigator& screens, api::Sitting& sitting) : screens_(screens), sitting_(sitting) {}

    /// While a line of chat is typed, its offers are the only ones.
    void addTo(View& view) const;

    /// Returns false if the action is not for this panel.
    bool act(const Action& action);

private:
    const room::Client& remote() const { return *sitting_.controller().remote(); }
    void chat(const Action& action);

    Navigator& screens_;
    api::Sitting& sitting_;
    /// The line of chat that is being typed.
    std::optional<std::string> chat_;
    bool isResigning_ = false;
};

}  // namespace connect4::app
