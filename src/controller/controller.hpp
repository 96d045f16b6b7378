#pragma once

#include <memory>
#include <optional>

#include "play/referee.hpp"
#include "room/client.hpp"

namespace connect4::play {

/// The one way for a front end to change a game. It owns the referee with its store, and the friend
/// if there is one. What it does not allow is refused here, whatever a front end offers.
class Controller {
public:
    /// Without a network, there is no hosting or joining.
    explicit Controller(Referee referee, std::unique_ptr<room::Network> network = nullptr)
        : referee_(std::move(referee)), network_(std::move(network)) {}
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    std::optional<Refused> objectionTo(const Command& command) const;
    bool allows(const Command& command) const { return !objectionTo(command); }
    /// Whether the command has a place in this game at all, and so is worth offering.
    bool offers(const Command& command) const;

    /// True if a front end should ask for names before it saves. A saved game is found by a name,
    /// and here no person has one, or the winner has none. An unfinished game is asked about once.
    bool needsNamesToSave() const;

    /// A refused command gives just its Refused. Leaving, or starting another game, parts from the
    /// friend.
    Events apply(const Command& command);

    bool hasNews() const { return friend_ && friend_->hasNews(); }
    /// Takes in one piece of news from the friend, if there is any.
    Events catchUp() { return friend_ ? friend_->catchUp() : Events(); }
    /// As room::Client::takeNotes().
    bool hasNotes() const { return friend_ && friend_->hasNotes(); }
    Events takeNotes() { return friend_ ? friend_->takeNotes() : Events(); }

    const Referee& referee() const { return referee_; }
    /// Null unless a friend on another machine is being played, or waited for.
    const room::Client* remote() const { return friend_.get(); }

private:
    /// What the command asks of the friend, if it does.
    static std::optional<room::Request> requestFor(const Command& command);
    /// Leaves the room, and the game with it.
    Events part(const Command& command);
    void host(const InterruptedGame& game);
    /// Carries out a command that starts a game or leaves one.
    Events changeGame(const Command& command);

    Referee referee_;
    std::unique_ptr<room::Network> network_;
    std::unique_ptr<room::Client> friend_;
};

}  // namespace connect4::play
