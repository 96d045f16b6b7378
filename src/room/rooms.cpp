#include "room/rooms.hpp"

#include <algorithm>
#include <utility>

#include "players/invitation.hpp"

namespace connect4::room {

Room& Rooms::add(Room room, Time now) {
    const std::string key = codeKey(room.code);
    Room& added = rooms_.insert_or_assign(key, std::move(room)).first->second;
    writeIfChanged(added, now);
    return added;
}

const Room* Rooms::find(std::string_view code) const {
    const auto found = rooms_.find(codeKey(code));
    return found == rooms_.end() ? nullptr : &found->second;
}

Rooms::Outcome Rooms::take(const Request& request, const std::string& address, Time now) {
    Room& room =
        request.action == Action::Open ? open(request, address, now) : admit(request, address, now);
    const bool onlyWaits = request.action == Action::Look && request.seen == room.version;
    if (!onlyWaits && !commands_.spend(request.token, now)) {
        throw Denial(Denial::Kind::TooSoon, "That is too many requests at once.");
    }
    if (room.table.hasInviterLeft() && !room.table.hasStarted() && !room.sideOf(request.token)) {
        throw Denial(Denial::Kind::NoSuchRoom, "That invitation has been cancelled.");
    }
    if (request.action == Action::Say && !chat_.spend(request.token, now)) {
        return {room, play::Refused{play::Refused::Reason::TooMuchChat}};
    }
    const std::optional<play::Refused> refusal = room.take(request, now);
    writeIfChanged(room, now);
    return {room, refusal};
}

Room& Rooms::open(const Request& request, const std::string& address, Time now) {
    using enum Denial::Kind;
    constexpr std::size_t mostRooms = 5000;
    if (!options_.isClub || rooms_.size() >= mostRooms) {
        throw Denial(OverLimit, "This server can't make another room.");
    }
    if (!newRooms_.spend(address, now)) {
        throw Denial(OverLimit,
                     "Too many rooms have been made from your address. Try again in 15 minutes.");
    }
    const auto colours = Players::Colours::OfPeople;
    return add(Room::make(newSecret(), openingFor(request), colours, request.token, now), now);
}

Room& Rooms::admit(const Request& request, const std::string& address, Time now) {
    using enum Denial::Kind;
    const auto found = rooms_.find(codeKey(request.code));
    const bool exists = found != rooms_.end();
    if (exists && found->second.knows(request.token)) {
        return found->second;
    }
    // While an address is over its limit, a right code must get the same answer as a wrong one.
    if (!options_.isClub &&
        !(exists ? wrongCodes_.isLeftFor(address, now) : wrongCodes_.spend(address, now))) {
        throw Denial(TooSoon, "Too many wrong codes have come from your address.");
    }
    if (!exists) {
        throw Denial(NoSuchRoom,
                     options_.isClub
                         ? "There is no such room. Check the link, which may also have expired."
                         : "That is not the code. Check the invitation.");
    }
    // A few more are let in while a seat is empty, so that watchers can't keep out its player.
    const std::size_t mostWatchers = found->second.table.emptySeat() ? 55 : 50;
    if (found->second.watchers.size() >= mostWatchers) {
        throw Denial(OverLimit, "This game has as many watchers as it can take.");
    }
    return found->second;
}

void Rooms::noteHangUp(const Request& request, Time now) {
    if (const auto found = rooms_.find(codeKey(request.code)); found != rooms_.end()) {
        found->second.noteHangUp(request.token, now);
    }
}

void Rooms::tick(Time now) {
    for (auto entry = rooms_.begin(); entry != rooms_.end();) {
        Room& room = entry->second;
        room.tick(now);
        const std::chrono::days lifetime(room.table.hasStarted() ? 30 : 7);
        if (options_.isClub && now - room.gameTimes.back() > lifetime) {
            options_.remove(room);
            entry = rooms_.erase(entry);
        } else {
            ++entry;
        }
    }
}

void Rooms::writeIfChanged(Room& room, Time now) const {
    try {
        if (std::exchange(room.isUnwritten, false)) {
            options_.write(room);
        }
    } catch (const std::runtime_error&) {
        // A full disk must not end the game. The next change is written if it can be.
        constexpr auto unkept = play::FriendNews::Kind::Unkept;
        if (std::ranges::count(room.notes, unkept, &Note::kind) == 0) {
            room.addNote(unkept, room.table.inviter, now);
        }
    }
}

}  // namespace connect4::room
