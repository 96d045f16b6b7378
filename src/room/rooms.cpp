#include "room/rooms.hpp"

#include <algorithm>
#include <utility>

#include "players/invitation.hpp"

namespace connect4::room {
namespace {

constexpr std::size_t mostRooms = 5000;
constexpr std::size_t mostWatchers = 50;

bool hasExpired(const Room& room, Time now) {
    return now - room.gameTimes.back() > std::chrono::days(room.table.hasStarted() ? 30 : 7);
}

}  // namespace

void Rooms::add(Room room, Time now) {
    const std::string key = codeKey(room.code);
    Room& added = rooms_.insert_or_assign(key, std::move(room)).first->second;
    settle(added, added.version, now);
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
    if (const Table& table = room.table; !table.hasStarted() && !room.sideOf(request.token) &&
                                         table.presence[table.inviter] == Presence::Left) {
        throw Denial(Denial::Kind::NoSuchRoom, "That invitation has been cancelled.");
    }
    if (request.action == Action::Say && !chat_.spend(request.token, now)) {
        return {room, play::Refused{play::Refused::Reason::TooMuchChat}};
    }
    const Time before = room.version;
    const std::optional<play::Refused> refusal = room.take(request, now);
    settle(room, before, now);
    return {room, refusal};
}

Room& Rooms::open(const Request& request, const std::string& address, Time now) {
    using enum Denial::Kind;
    if (!keeper_.remove || rooms_.size() >= mostRooms) {
        throw Denial(OverLimit, "This server can't make another room.");
    }
    if (!newRooms_.spend(address, now)) {
        throw Denial(OverLimit,
                     "Too many rooms have been made from your address. Try again in 15 minutes.");
    }
    const std::string code = newSecret();
    return rooms_
        .emplace(code, Room::make(code, newRoomId(), openingFor(request),
                                  Players::Colours::OfPeople, request.token, now))
        .first->second;
}

Room& Rooms::admit(const Request& request, const std::string& address, Time now) {
    using enum Denial::Kind;
    const auto found = rooms_.find(codeKey(request.code));
    Room* const room = found == rooms_.end() ? nullptr : &found->second;
    if (room != nullptr && room->knows(request.token)) {
        return *room;
    }
    // Only a host's code is short enough to be guessed. While an address waits for its wrong
    // codes, a right one must get the same answer as a wrong one.
    const bool canBeGuessed = !keeper_.remove;
    if (canBeGuessed && !(room != nullptr ? wrongCodes_.isLeftFor(address, now)
                                          : wrongCodes_.spend(address, now))) {
        throw Denial(TooSoon, "Too many wrong codes have come from your address.");
    }
    if (room == nullptr) {
        throw Denial(NoSuchRoom, canBeGuessed
                                     ? "That is not the code. Check the invitation."
                                     : "There is no such room. Check the link, which may also "
                                       "have expired.");
    }
    // A few more are let in while a seat is empty, so that watchers can't keep out its player.
    if (room->watchers.size() >= mostWatchers + (room->table.emptySeat() ? 5 : 0)) {
        throw Denial(OverLimit, "This game has as many watchers as it can take.");
    }
    return *room;
}

void Rooms::noteHangUp(const Request& request, Time now) {
    if (const auto found = rooms_.find(codeKey(request.code)); found != rooms_.end()) {
        const Time before = found->second.version;
        found->second.noteHangUp(request.token, now);
        settle(found->second, before, now);
    }
}

void Rooms::tick(Time now) {
    for (auto entry = rooms_.begin(); entry != rooms_.end();) {
        Room& room = entry->second;
        const Time before = room.version;
        room.tick(now);
        settle(room, before, now);
        const bool goes = keeper_.remove && hasExpired(room, now);
        if (goes) {
            keeper_.remove(room);
        }
        entry = goes ? rooms_.erase(entry) : std::next(entry);
    }
    for (Allowance* const allowance : {&wrongCodes_, &newRooms_, &commands_, &chat_}) {
        allowance->forgetRestored(now);
    }
}

void Rooms::settle(Room& room, Time before, Time now) {
    try {
        if (std::exchange(room.isUnwritten, false)) {
            keeper_.write(room);
        }
    } catch (const std::runtime_error&) {
        // A full disk must not end the game. The next change is written if it can be.
        constexpr auto unkept = play::FriendNews::Kind::Unkept;
        if (std::ranges::count(room.notes, unkept, &Note::kind) == 0) {
            room.addNote(unkept, room.table.inviter, now);
        }
    }
    if (room.version != before) {
        announce_(room);
    }
}

}  // namespace connect4::room
