#pragma once

// The line game's prompts while the other player is on another machine.

#include <optional>
#include <string>

#include "line/line_game.hpp"

namespace connect4::app {

/// A person may type at any time. A pipe's next line is read only when the game waits for it.
class FriendDialogue {
public:
    explicit FriendDialogue(LineGame& game) : game_(game) {}

    /// Takes in one piece of news, or one line. Throws std::runtime_error if a guest can't go on.
    void step();

private:
    const room::Client& remote() const { return *game_.controller().remote(); }
    void waitForNews();
    void stepBeforeGame();
    void stepOnTerminal();
    void stepInPipe();
    void replyFromPipe();
    /// Nothing if news came first.
    std::optional<std::string> ask();
    std::string prompt() const;

    LineGame& game_;
    /// A pipe's move that was read in place of an answer to the friend.
    std::optional<std::string> heldMove_;
};

}  // namespace connect4::app
