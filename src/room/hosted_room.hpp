#pragma once

#include <optional>
#include <string>

#include "archive/journal.hpp"
#include "room/room.hpp"

namespace connect4::room {

/// Keeps a host's room in the journal, where `resume` finds it.
class HostedRoom {
public:
    /// A game with no file is a new one. Without a journal, nothing is written. Throws
    /// std::runtime_error if another window has taken the game.
    HostedRoom(const InterruptedGame& game, std::optional<Journal> journal);

    /// Makes the room, or reads it from the journal. The first token of the inviter's seat is the
    /// host's. Throws std::runtime_error if the stored room is damaged.
    Room open(const Invitation& invitation, Players::Colours colours, Time now);
    /// Throws std::runtime_error.
    void write(const Room& room);
    /// Call it when the host leaves. Unless the host `keeps` the room to resume it, its file is
    /// deleted as soon as the guest has a copy of each finished game.
    void close(const Room& room, bool keeps);
    bool canBeResumed() const { return journal_ && journal_->holdsGame(); }

private:
    JournalEntry entry_;
    std::optional<Journal> journal_;
    /// How many games were finished when the room was resumed. A closed room is kept for a guest
    /// who lacks one of them only until the host has resumed it once.
    int finishedBefore_ = 0;
    bool isGivenUp_ = false;
};

}  // namespace connect4::room
