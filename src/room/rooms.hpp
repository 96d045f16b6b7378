#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <unordered_map>

#include "room/allowance.hpp"
#include "room/room.hpp"

namespace connect4::room {

/// A request that is not let into its room. The message can be shown as it is.
struct Denial : std::runtime_error {
    /// A request that came `TooSoon` may be sent again in a moment.
    enum class Kind { NoSuchRoom, TooSoon, OverLimit };

    Denial(Kind why, const char* words) : std::runtime_error(words), kind(why) {}

    Kind kind;
};

/// All the rooms of one server: who gets into them, their limits, and when they are written down.
/// docs/rooms.md lists the limits.
class Rooms {
public:
    struct Keeper {
        /// It is called before anyone can learn of a change. It may throw std::runtime_error.
        std::function<void(const Room&)> write;
        /// It is called for a room that has expired. Without it none does, and none can be opened.
        std::function<void(const Room&)> remove = {};
    };

    /// `announce` is called for a room that has a new version.
    Rooms(Keeper keeper, std::function<void(const Room&)> announce)
        : keeper_(std::move(keeper)), announce_(std::move(announce)) {}

    void add(Room room, Time now);
    /// Null if there is no room with that code.
    const Room* find(std::string_view code) const;

    struct Outcome {
        const Room& room;
        std::optional<play::Refused> refusal;
    };
    /// `address` tells the senders apart, for their limits. Throws Denial.
    Outcome take(const Request& request, const std::string& address, Time now);
    void noteHangUp(const Request& request, Time now);
    /// Call it about once a second.
    void tick(Time now);

private:
    Room& open(const Request& request, const std::string& address, Time now);
    Room& admit(const Request& request, const std::string& address, Time now);
    /// Writes and announces what has changed since the room had that version.
    void settle(Room& room, Time before, Time now);

    Keeper keeper_;
    std::function<void(const Room&)> announce_;
    /// By codeKey().
    std::unordered_map<std::string, Room> rooms_;
    Allowance wrongCodes_{10, std::chrono::seconds(2)};
    Allowance newRooms_{100, std::chrono::minutes(15)};
    Allowance commands_{200, std::chrono::milliseconds(20)};
    Allowance chat_{10, std::chrono::seconds(1)};
};

}  // namespace connect4::room
