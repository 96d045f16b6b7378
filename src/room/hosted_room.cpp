#include "room/hosted_room.hpp"

#include <stdexcept>
#include <utility>

#include "room/json.hpp"

namespace connect4::room {

HostedRoom::HostedRoom(const InterruptedGame& game, std::optional<Journal> journal)
    : entry_(game), journal_(std::move(journal)) {
    if (!game.file.empty()) {
        entry_ = journal_.value().adopt(game.file);
    }
}

Room HostedRoom::open(const Invitation& invitation, Players::Colours colours, Time now) {
    const bool isResumed = std::exchange(entry_.hosting, invitation).has_value();
    Room room;
    try {
        room = entry_.room.empty()
                   ? Room::make(invitation.code, entry_.current, colours, newSecret(), now)
                   : readRoom(entry_.room);
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(std::string("that game's room can't be read: ") + error.what());
    }
    room.table.isHosted = true;
    if (isResumed) {
        // Releases 2 and 3 wrote a game with no room. Its guest has a name, but no token yet.
        if (!room.table.hasStarted()) {
            room.table.presence[room.table.guest()] = Presence::Away;
        }
        room.reopen(now);
    }
    finishedBefore_ = room.table.finishedCount();
    return room;
}

void HostedRoom::write(const Room& room) {
    if (!journal_ || !room.table.hasStarted()) {
        return;
    }
    if (isGivenUp_ &&
        (!room.lacksAGame(room.table.guest()) || room.table.finishedCount() == finishedBefore_)) {
        journal_->discard();
        return;
    }
    entry_.current = room.table.present();
    setDate(entry_.current, room.gameTimes.back() + localZone());
    entry_.current.players[room.table.guest()].seat = Seat::Remote;
    entry_.room = format(room);
    journal_->write(entry_);
}

void HostedRoom::close(const Room& room, bool keeps) {
    isGivenUp_ = !keeps;
    try {
        write(room);
    } catch (const std::runtime_error&) {
        return;  // The players have been told already that the room can't be written.
    }
}

}  // namespace connect4::room
