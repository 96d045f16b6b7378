#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/referee.hpp"
#include "room/link.hpp"

namespace connect4::room {

/// A terminal's place in a room. The room decides everything, and this has a referee follow it, so
/// that the games can be shown, saved and reviewed here.
class Client {
public:
    /// A guest asks for a seat under `name`. A host has one already, and gives no name. `origin` is
    /// a record of the room's first game that does not name the room.
    Client(play::Referee& referee, Network::Hosted way, std::optional<std::string> name,
           std::optional<SavedGame> origin = std::nullopt);

    /// For a request of the person at this keyboard.
    std::optional<play::Refused> objectionTo(const Request& request) const;
    /// There must be no objection.
    play::Events ask(Request request);

    bool hasNews() const { return hasNotes() || isBehind(); }
    /// Takes one step: a move, or what there is to tell. The game starts with one.
    play::Events catchUp();
    /// These are for someone who is looking at something else. They leave the game as it is.
    bool hasNotes() const { return link_ && link_->hasArrival(); }
    play::Events takeNotes();
    /// Waits a moment for the answers that are due, and takes the game to where they leave it.
    play::Events awaitAnswers();
    /// Gives up the seat, and takes in what has happened until then.
    play::Events leave();

    bool isHost() const { return !name_; }
    bool isWatching() const { return told_ && !told_->you; }
    /// The friend is in their seat, and the room can be reached.
    bool isFriendHere() const;
    /// The friend has left, or the room has been given up.
    bool isFriendGone() const;
    /// Undo or Again, if the friend is waiting for an answer to that.
    std::optional<Action> friendsProposal() const;
    /// True if the next step is for the person at this keyboard.
    bool waitsForUs() const;
    /// What a guest types, to join or to come back: one for each of the host's addresses.
    const std::vector<Invitation>& invitations() const { return invitations_; }

private:
    using News = play::FriendNews::Kind;

    void receive();
    void noteTrouble(const Arrival& arrival);
    void take(View view);
    void takeAnswer(const View& view);
    /// The room's game that the referee is to show next. It is the same one until that has ended.
    SavedGame target() const;
    bool isBehind() const;
    void step();
    void openGame(const SavedGame& game);
    void tellNotes();
    /// A host's room goes with the host, so their guest claims a game with no room to agree to it.
    bool mayClaimAlone() const;
    void claimAlone();
    Presence friendsPresence() const;
    void report(const play::Events& events);
    void report(News kind, std::string text = "");

    play::Referee& referee_;
    /// Null once the room has been given up.
    std::unique_ptr<Link> link_;
    std::vector<Invitation> invitations_;
    std::optional<std::string> name_;
    std::optional<SavedGame> origin_;
    std::optional<View> told_;
    /// The version that the referee's board was last true for, and that of the last note told.
    Time shown_;
    Time noted_;
    /// The requests that have no answer yet, each with the board that it was made on.
    std::deque<std::pair<Request, Game>> asked_;
    int linesSaid_ = 0;
    enum class Line { Open, Lost, LongLost };
    Line line_ = Line::Open;
    play::Events events_;
};

}  // namespace connect4::room
