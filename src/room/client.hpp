#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/referee.hpp"
#include "room/link.hpp"

namespace connect4::room {

/// A terminal's client of a room. The room decides everything, and the client makes a local referee
/// follow it, so that the games can be shown, saved and reviewed on this machine.
class Client {
public:
    /// A guest asks for a seat under `name`. A host has a seat already, and gives no name. `origin`
    /// is the saved record that the room's first game was loaded from, if there is one.
    Client(play::Referee& referee, Network::Access way, std::optional<std::string> name,
           std::optional<SavedGame> origin = std::nullopt);

    /// Why the person at this keyboard may not make that request now.
    std::optional<play::Refused> objectionTo(const Request& request) const;
    /// Sends a request to which there is no objection. It does not wait for the answer.
    play::Events ask(Request request);

    bool hasNews() const { return hasNotes() || isBehind(); }
    /// Brings the referee one step nearer to the room: it opens a game, plays a move, or reports
    /// the new notes.
    play::Events catchUp();
    /// These two report chat and news but leave the board alone, as during a review.
    bool hasNotes() const { return link_ && link_->hasArrival(); }
    play::Events takeNotes();
    /// Waits a moment for the answers that are due, and brings the referee up to date with them.
    play::Events awaitAnswers();
    /// Gives up the seat, and returns what happened in the game until the room heard of that.
    play::Events leave();

    bool isHost() const { return !name_; }
    bool isWatching() const { return view_ && !view_->you; }
    /// True if the friend is in their seat, and the room can be reached.
    bool isFriendHere() const { return isConnected() && friendsPresence() == Presence::Here; }
    /// True if the friend has left, or this client has given up on the room.
    bool isFriendGone() const { return !link_ || friendsPresence() == Presence::Left; }
    /// Undo or Again, if the friend is waiting for an answer to that proposal.
    std::optional<Action> friendsProposal() const;
    /// True if the person at this keyboard is to move, or to answer a proposal.
    bool waitsForUs() const;
    /// What a guest types to join or to come back: one invitation for each of the host's addresses.
    const std::vector<Invitation>& invitations() const { return invitations_; }

private:
    using News = play::FriendNews::Kind;
    enum class Connection { Open, Lost, LongLost };

    void send(Request request);
    void receive();
    void takeFailure(const Arrival& arrival);
    void takeAnswer(const View& view);
    void takeView(View view);

    /// The game that the referee is to follow. It stays the same until the referee has its result.
    const SavedGame& target() const;
    /// True if the referee's game differs from the target.
    bool isBehind() const;
    void step();
    void reportNewNotes();

    /// A host's room ends with the host's program, so their guest must claim a game without it.
    bool mayClaimAlone() const;
    void claimAlone();

    bool isInPlay() const { return referee_.state().inPlay; }
    bool isConnected() const { return link_ && connection_ == Connection::Open; }
    bool awaitsAnswerTo(Action action) const;
    Presence friendsPresence() const;
    void report(const play::Events& events);
    void report(News kind, std::string text = "");

    play::Referee& referee_;
    /// Null once this client has given up on the room.
    std::unique_ptr<Link> link_;
    std::vector<Invitation> invitations_;
    std::optional<std::string> name_;
    std::optional<SavedGame> origin_;
    Connection connection_ = Connection::Open;
    /// The latest view of the room. There always is one while the referee has a game in play.
    std::optional<View> view_;
    /// The latest version of the room whose board the referee has shown.
    Time shownVersion_;
    /// The notes up to this version of the room have been reported.
    Time reportedVersion_;
    /// The requests that have no answer yet, the oldest first.
    std::deque<Action> unanswered_;
    /// The game's moves as they will be once the room has played the last move that was sent.
    std::string expectedMoves_;
    int linesSaid_ = 0;
    play::Events events_;
};

}  // namespace connect4::room
