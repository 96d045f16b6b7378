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
    /// The values are HTTP statuses. A request that came `TooSoon` may be sent again in a moment.
    enum class Kind { OverLimit = 403, NoSuchRoom = 404, TooSoon = 429 };

    Denial(Kind why, const char* words) : std::runtime_error(words), kind(why) {}

    Kind kind;
};

/// All the rooms of one server: who gets into them, their limits, and when they are stored.
/// docs/rooms.md lists the limits.
class Rooms {
public:
    struct Options {
        /// On a club's server (`connect4 serve`), anyone may open a room, and rooms expire. A
        /// host's server has only the host's room, whose code is short enough to be guessed.
        bool isClub = false;
        /// Stores a room before anyone can learn of a change. It may throw std::runtime_error.
        std::function<void(const Room&)> write;
        /// Deletes a club's room that has expired.
        std::function<void(const Room&)> remove = {};
    };

    explicit Rooms(Options options) : options_(std::move(options)) {}

    Room& add(Room room, Time now);
    /// Null if there is no room with that code.
    const Room* find(std::string_view code) const;

    struct Outcome {
        const Room& room;
        std::optional<play::Refused> refusal;
    };
    /// Passes a request to its room. The sender's `address` is for the limits. Throws Denial.
    Outcome take(const Request& request, const std::string& address, Time now);
    /// The connection of that request was closed while it waited for news.
    void noteHangUp(const Request& request, Time now);
    /// Empties silent seats and deletes expired rooms. Call it about once a second.
    void tick(Time now);

private:
    Room& open(const Request& request, const std::string& address, Time now);
    Room& admit(const Request& request, const std::string& address, Time now);
    void writeIfChanged(Room& room, Time now) const;

    Options options_;
    /// The key is the codeKey() of the room's code.
    std::unordered_map<std::string, Room> rooms_;
    Allowance wrongCodes_{10, std::chrono::seconds(2)};
    Allowance newRooms_{100, std::chrono::minutes(15)};
    Allowance commands_{200, std::chrono::milliseconds(20)};
    Allowance chat_{10, std::chrono::seconds(1)};
};

}  // namespace connect4::room
