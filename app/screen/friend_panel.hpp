#pragma once

#include <optional>
#include <string>

#include "api/sitting.hpp"
#include "screen/navigator.hpp"
#include "screen/panel.hpp"

namespace connect4::app {

/// What a game with a friend on another machine adds to its screen: chat, news and questions.
class FriendPanel {
public:
    FriendPanel(Navigator& screens, api::Sitting& sitting) : screens_(screens), sitting_(sitting) {}

    void addTo(Scene& scene) const;
    /// While a line of chat is typed, its keys replace all the others.
    void addTo(Keys& keys);

private:
    const room::Client& remote() const { return *sitting_.controller().remote(); }
    bool allows(const play::Command& command) const {
        return sitting_.controller().allows(command);
    }
    void answer(bool yes);
    void sendChat();

    Navigator& screens_;
    api::Sitting& sitting_;
    std::optional<std::string> typedChat_;
    bool isResigning_ = false;
};

}  // namespace connect4::app
