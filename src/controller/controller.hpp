#pragma once

#include <memory>
#include <optional>

#include "play/referee.hpp"
#include "remote/remote_game.hpp"

namespace connect4::play {

/// The one way for a front end to change a game. It owns the referee with its store, and the friend
/// if there is one. What it does not allow is refused here, whatever a front end offers.
class Controller {
public:
    /// Without a network, there is no hosting or joining.
    explicit Controller(Referee referee, std::unique_ptr<remote::Network> network = nullptr)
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

    bool hasNetwork() const { return network_ != nullptr; }
    bool hasNews() const { return friend_ && friend_->hasNews(); }
    /// Takes in one piece of news from the friend, if there is any.
    Events catchUp() { return friend_ ? friend_->catchUp() : Events(); }

    const Referee& referee() const { return referee_; }
    /// Null unless a friend on another machine is being played, or waited for.
    const remote::RemoteGame* remote() const { return friend_.get(); }

private:
    /// What the command asks of the friend, if it does.
    std::optional<remote::Request> requestFor(const Command& command) const;
    /// Carries out a command that starts a game or leaves one.
    Events changeGame(const Command& command);

    Referee referee_;
    std::unique_ptr<remote::Network> network_;
    std::unique_ptr<remote::RemoteGame> friend_;
};

}  // namespace connect4::play
