#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/referee.hpp"
#include "remote/link.hpp"

namespace connect4::remote {

/// Keeps a referee in step with a friend's on another machine. The host decides and the guest
/// follows, so that each can save and review at home.
class RemoteGame {
public:
    /// `Away` may come back by itself. `Gone` has left, or the guest has failed.
    enum class Presence { Awaited, Here, Away, Gone };

    virtual ~RemoteGame() = default;

    /// For a request of the player at this keyboard.
    std::optional<play::Refused> objectionTo(const Request& request) const;
    /// There must be no objection.
    play::Events ask(const Request& request);

    bool hasNews() const { return link_ && link_->hasArrival(); }
    /// Takes in one piece of news. The game starts with one.
    play::Events catchUp();

    /// The last call before the game is left. After an interruption the friend may be left waiting.
    play::Events part(bool isInterruption);

    Presence presence() const { return presence_; }
    /// Undo or Again, if the friend is waiting for an answer to that.
    std::optional<Request::Kind> friendsProposal() const;
    /// Whether the next step is for the player at this keyboard.
    bool waitsForUs() const;

    virtual bool isHost() const = 0;
    /// What a guest types, to join or to come back: one for each of the host's addresses.
    const std::vector<Invitation>& invitations() const { return invitations_; }

protected:
    RemoteGame(play::Referee& referee, std::unique_ptr<Link> link,
               std::vector<Invitation> invitations);

    virtual void carryOut(const Request& request) = 0;
    virtual void connected(const Arrival& arrival) = 0;
    virtual void received(std::string_view line) = 0;
    virtual void lost() {}
    virtual void leave(bool isInterruption) = 0;
    /// A request of ours is on its way.
    virtual bool awaitsAnswer() const { return false; }

    play::Referee& referee() { return referee_; }
    Side ourSide() const { return opponent(referee_.players().remoteSide().value()); }
    SharedGame shared() const;
    /// Takes the referee to `next`, which is one request on from shared().
    void advanceTo(const SharedGame& next);

    /// To the front end.
    void report(const play::Events& events);
    void report(play::FriendNews::Kind news, std::string text = "");
    void notePresence(Presence presence, play::FriendNews::Kind news, std::string text = "");
    void fail(std::string cause);

    /// Null once it is closed.
    Link* link() { return link_.get(); }
    void closeLink();

private:
    void allowClaim();

    play::Referee& referee_;
    std::unique_ptr<Link> link_;
    std::vector<Invitation> invitations_;
    Presence presence_ = Presence::Awaited;
    /// The friend has left, or has been away for long.
    bool isClaimable_ = false;
    std::optional<Proposal> proposal_;
    play::Events events_;
};

/// `live` has a Seat::Remote, and starts when the guest comes. With none, the game is the one that
/// the referee has resumed.
std::unique_ptr<RemoteGame> hostedGame(play::Referee& referee, Network::Listening listening,
                                       std::optional<LiveGame> live);

std::unique_ptr<RemoteGame> joinedGame(play::Referee& referee, std::unique_ptr<Link> link,
                                       const play::Join& join);

}  // namespace connect4::remote
