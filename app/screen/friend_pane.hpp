#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "remote/remote_game.hpp"
#include "screen/screen_stack.hpp"

namespace connect4::app {

/// What a game with a friend on another machine adds to its screen: chat, news and questions.
class FriendPane {
public:
    explicit FriendPane(ScreenStack& screens) : screens_(screens) {}

    /// While a line of chat is typed, these are the only keys.
    std::vector<KeyHelp> keys() const;
    bool isTyping() const { return chat_.has_value(); }

    /// What came of `input`; nothing if it is not for this pane.
    std::optional<std::vector<play::Event>> handle(const Input& input);
    void note(const play::FriendNews& news);

    /// In place of whose turn it is; empty if there is nothing more urgent.
    std::string status() const;
    /// The latest lines that fit. Returns the y after them.
    int draw(Canvas& canvas, Area area) const;

private:
    remote::RemoteGame& remote() const { return *screens_.remote(); }
    std::vector<play::Event> type(const Input& input);
    void addLine(std::string line);

    ScreenStack& screens_;
    std::deque<std::string> log_;
    std::optional<std::string> chat_;
    bool isResigning_ = false;
};

}  // namespace connect4::app
