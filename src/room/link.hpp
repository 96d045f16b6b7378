#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "archive/journal.hpp"
#include "room/table.hpp"

namespace connect4::room {

struct Arrival {
    /// `News` is a view that nobody asked for, and `Answer` that of the oldest unanswered request.
    /// `LongLost` follows `Lost` once a game could be claimed. After `Failed` nothing more comes.
    enum class Kind { News, Answer, Lost, LongLost, Failed };

    Kind kind = Kind::News;
    View view = {};
    /// The cause of a failure, which is safe to show.
    std::string cause = {};
};

/// One token's way to a room. It keeps asking for news, whatever its owner is busy with.
class Link {
public:
    virtual ~Link() = default;

    virtual bool hasArrival() const = 0;
    /// There must be one.
    virtual Arrival receive() = 0;
    /// The link adds the code and the token. It sends requests in order, each until it is answered.
    virtual void send(Request request) = 0;
    /// Waits a moment for the answers that are due. Nothing else here waits.
    virtual void flush() = 0;
};

/// Where rooms are: on servers, or in a simulation.
class Network {
public:
    struct Hosted {
        std::unique_ptr<Link> link;
        /// What a guest types: one for each of the host's addresses.
        std::vector<Invitation> invitations;
    };

    virtual ~Network() = default;

    /// Serves a room for that game, with a seat for this program. A game with no file is a new one,
    /// and any other is hosted again at its invitation. Throws std::runtime_error.
    virtual Hosted host(const InterruptedGame& game, Players::Colours colours) = 0;
    /// True if the hosted room is written down.
    virtual bool canBeResumed() const = 0;
    /// The host is done with the room, and `keeps` it to resume or does not.
    virtual void stopHosting(bool keeps) = 0;
    /// Throws std::runtime_error.
    virtual std::unique_ptr<Link> call(const Invitation& invitation) = 0;
};

}  // namespace connect4::room
