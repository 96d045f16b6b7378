#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "archive/journal.hpp"
#include "room/table.hpp"

namespace connect4::room {

/// What a link brings from its room.
struct Arrival {
    /// `News` brings a view of a room that has changed, and `Answer` the view that answers the
    /// oldest unanswered request. `LongLost` follows `Lost` once the connection has been down for
    /// long enough to claim a game. After `Failed` nothing more arrives.
    enum class Kind { News, Answer, Lost, LongLost, Failed };

    Kind kind = Kind::News;
    View view = {};
    /// The cause of a failure, which is safe to show.
    std::string cause = {};
};

/// One token's connection to a room. It keeps asking for news, whatever its owner is busy with.
class Link {
public:
    virtual ~Link() = default;

    virtual bool hasArrival() const = 0;
    /// Call it only if there is an arrival.
    virtual Arrival receive() = 0;
    /// The link adds the code and the token. It sends requests in order, each until it is answered.
    virtual void send(Request request) = 0;
    /// Waits a moment for the answers that are due. Nothing else here waits.
    virtual void flush() = 0;
};

/// Hosts and calls rooms: over HTTP in the program, and in a simulation in the tests.
class Network {
public:
    /// A link to a room, and how others can get there.
    struct Access {
        std::unique_ptr<Link> link;
        /// What a guest types: one invitation for each of the host's addresses.
        std::vector<Invitation> invitations;
    };

    virtual ~Network() = default;

    /// Serves a room for that game, with a seat for this program. A game with no file is a new one,
    /// and any other is hosted again at its invitation. Throws std::runtime_error.
    virtual Access host(const InterruptedGame& game, Players::Colours colours) = 0;
    /// True if the hosted room is stored in the journal.
    virtual bool canBeResumed() const = 0;
    /// Call it when the host leaves. If the host `keeps` the room, it can be resumed.
    virtual void stopHosting(bool keeps) = 0;
    /// Throws std::runtime_error.
    virtual std::unique_ptr<Link> call(const Invitation& invitation) = 0;
};

}  // namespace connect4::room
