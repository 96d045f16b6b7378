#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "remote/protocol.hpp"

namespace connect4::remote {

struct Arrival {
    /// `LongGone`: there has been no connection for two minutes. `Failed` is for a guest, whose
    /// link has stopped trying.
    enum class Kind { Connected, Line, Lost, LongGone, Failed };

    Kind kind = Kind::Line;
    /// The guest's name, the line, or the cause. All but a line are safe to show.
    std::string text = {};
    /// With Connected.
    std::shared_ptr<Dialect> dialect = protocolDialect();
};

/// Lines to and from the other player, over one connection after another.
class Link {
public:
    virtual ~Link() = default;

    virtual bool hasArrival() const = 0;
    /// There must be one.
    virtual Arrival receive() = 0;

    /// These are for the connection whose Connected was received last, and do nothing if it is
    /// gone.
    virtual void send(std::string_view text) = 0;
    virtual void hangUp() = 0;
    /// Gives the other end a moment to close it. Nothing else here waits.
    virtual void awaitClose() = 0;
};

/// Where links come from: sockets, or a simulation.
class Network {
public:
    struct Listening {
        std::unique_ptr<Link> link;
        /// What to listen at again, after an interruption.
        Invitation hosting;
        /// What a guest types: one for each of the host's addresses.
        std::vector<Invitation> invitations;
    };

    virtual ~Network() = default;

    /// At `hosting`, or else at a new invitation. Throws std::runtime_error.
    virtual Listening listen(const std::optional<Invitation>& hosting) = 0;
    /// `name` may be empty.
    virtual std::unique_ptr<Link> call(const Invitation& invitation, const std::string& name) = 0;
};

}  // namespace connect4::remote
