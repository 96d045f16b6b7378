#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "play/referee.hpp"
#include "room/client.hpp"

namespace connect4::play {

/// The one way for a front end to change a game. It sends each command to the referee, or to the
/// room if a distant friend is being played. It refuses what is not allowed, whatever a front end
/// offers.
class Controller {
public:
    /// Without a network, there is no hosting or joining.
    explicit Controller(Referee referee, std::unique_ptr<room::Network> network = nullptr)
        : referee_(std::move(referee)), network_(std::move(network)) {}
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    std::optional<Refused> objectionTo(const Command& command) const;
    bool allows(const Command& command) const { return !objectionTo(command); }
    /// False if the command has no place in this kind of game, as against being refused just now.
    bool offers(const Command& command) const;

    /// True if a front end should ask for names before it saves, because a saved game is found by a
    /// name, and no person has one or the winner has none. It is false for an unfinished game that
    /// has been saved before.
    bool needsNamesToSave() const;

    /// A refused command gives just a Refused event. Leaving the game, or starting another, also
    /// leaves the friend's room.
    Events apply(const Command& command);

    bool hasNews() const { return client_ && client_->hasNews(); }
    /// Takes in one piece of news from the friend, if there is any.
    Events catchUp() { return client_ ? client_->catchUp() : Events(); }
    /// The friend's chat and requests, without any change to the game that is shown.
    bool hasNotes() const { return client_ && client_->hasNotes(); }
    Events takeNotes() { return client_ ? client_->takeNotes() : Events(); }

    const Referee& referee() const { return referee_; }
    /// Null unless a friend on another machine is being played, or waited for.
    const room::Client* remote() const { return client_.get(); }

private:
    /// `command` is the one that starts another game, leaves or interrupts.
    Events leaveRoom(const Command& command);
    /// Carries out a command that starts a game or leaves one.
    Events changeGame(const Command& command);

    Referee referee_;
    std::unique_ptr<room::Network> network_;
    std::unique_ptr<room::Client> client_;
};

}  // namespace connect4::play
