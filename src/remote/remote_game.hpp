#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/referee.hpp"
#include "remote/link.hpp"
#include "remote/protocol.hpp"

namespace connect4::remote {

/// Stands between a front end and its referee while the other seat is on another machine. The
/// host's referee decides; the guest's follows, so that each can save and review at home.
class RemoteGame {
public:
    using Events = std::vector<play::Event>;

    /// `Away` may come back by itself. `Gone` has left, or the guest has failed.
    enum class Presence { Awaited, Here, Away, Gone };

    virtual ~RemoteGame() = default;

    /// In place of Referee::apply. Leaving, or starting another game, parts from the friend.
    Events apply(const play::Command& command);

    /// A request of the player at this keyboard.
    Events ask(const Request& request);
    /// Their answer to the friend's proposal.
    Events reply(bool agrees);

    bool hasNews() const { return !events_.empty() || (link_ && link_->hasArrival()); }
    /// Takes in one piece of news. The game starts with one.
    Events catchUp();

    Presence presence() const { return presence_; }
    /// Undo or Again, if the friend is waiting for an answer to that.
    std::optional<Request::Kind> friendsProposal() const;
    /// Whether the next step is for the player at this keyboard.
    bool waitsForUs() const;

    /// Why a guest could not go on.
    const std::optional<std::string>& failure() const { return failure_; }
    virtual bool isHost() const = 0;
    /// After an interruption: a host by resuming, and a guest by the invitation.
    bool canComeBack() const;
    /// For a guest who can come back.
    std::optional<Invitation> wayBack() const {
        return !isHost() && canComeBack() ? std::optional(invitations_.front()) : std::nullopt;
    }
    /// What a guest types, to join or to come back: one for each of the host's addresses.
    const std::vector<Invitation>& invitations() const { return invitations_; }

protected:
    RemoteGame(play::Referee& referee, std::unique_ptr<Link> link,
               std::vector<Invitation> invitations);

    /// Our own request, to which there is no objection.
    virtual void carryOut(const Request& request) = 0;
    virtual void connected(const Arrival& arrival) = 0;
    virtual void received(std::string_view line) = 0;
    /// A request of ours is on its way.
    virtual bool awaitsAnswer() const { return false; }

    /// The rules between friends, for both sides.
    std::optional<play::Refused> objectionTo(const Request& request, Side side) const;
    /// Whether the request agrees to the other side's proposal.
    bool accepts(const Request& request, Side side) const;
    /// The number of moves before the last one of `side`; negative if it has made none.
    int countBeforeLastMoveOf(Side side) const;

    const play::Referee& referee() const { return referee_; }
    Side theirSide() const { return referee_.players().remoteSide().value(); }
    Side ourSide() const { return opponent(theirSide()); }
    const std::optional<Proposal>& proposal() const { return proposal_; }

    /// To the referee, the front end, and the friend.
    void tell(const play::Command& command);
    void report(play::Event event);
    void send(std::string_view line);

    void propose(std::optional<Proposal> proposal);
    /// These tell the front end.
    void noteArrival();
    void noteLeaving();
    void fail(std::string cause);

    void hangUp() { link_->hangUp(); }
    void closeLink() { link_.reset(); }

private:
    play::Referee& referee_;
    std::unique_ptr<Link> link_;
    std::vector<Invitation> invitations_;
    Presence presence_ = Presence::Awaited;
    std::optional<Proposal> proposal_;
    std::optional<std::string> failure_;
    Events events_;
};

/// How a front end comes by one, for its own referee.
using Meeting = std::function<std::unique_ptr<RemoteGame>(play::Referee&)>;

/// `opening` is a Resume, which is applied at once, or a Start, which waits for the guest. Its
/// match has a Seat::Remote.
std::unique_ptr<RemoteGame> hostedGame(play::Referee& referee, std::unique_ptr<Link> link,
                                       std::vector<Invitation> invitations, play::Command opening);

std::unique_ptr<RemoteGame> joinedGame(play::Referee& referee, std::unique_ptr<Link> link,
                                       const Invitation& invitation);

}  // namespace connect4::remote
