#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connect4::remote {

struct Arrival {
    /// `Failed` is for a guest, whose link has stopped trying.
    enum class Kind { Connected, Line, Lost, Failed };

    Kind kind = Kind::Line;
    /// The guest's name, the line, or the cause. All but a line are safe to show.
    std::string text = {};
    /// With Connected: the guest is a person at `nc`.
    bool isPlain = false;
};

/// Lines to and from the other player, over one connection after another. It never waits.
class Link {
public:
    virtual ~Link() = default;

    virtual bool hasArrival() const = 0;
    /// There must be one.
    virtual Arrival receive() = 0;

    /// These are for the connection whose Connected was received last, and do nothing if it is
    /// gone.
    virtual void send(std::string_view line) = 0;
    virtual void hangUp() = 0;
};

}  // namespace connect4::remote
