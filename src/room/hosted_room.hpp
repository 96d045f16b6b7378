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

    /// The invitation that a resumed game had.
    const std::optional<Invitation>& invitation() const { return entry_.hosting; }
    /// Makes the room, or reads it. The first token of the inviter's seat is the host's. Throws
    /// std::runtime_error if its file is damaged.
    Room open(const Invitation& invitation, Players::Colours colours, Time now);
    /// For Rooms::Keeper.
    void write(const Room& room);
    /// The host has left. Unless they `keep` the room, its file goes as soon as the guest has all
    /// of its games.
    void close(const Room& room, bool keeps);
    bool canBeResumed() const { return journal_ && journal_->holdsGame(); }

private:
    JournalEntry entry_;
    std::optional<Journal> journal_;
    /// How many games were finished when the room was resumed. A room is kept once for a guest who
    /// lacks a game, and not again after that resume.
    int finishedBefore_ = 0;
    bool isGivenUp_ = false;
};

}  // namespace connect4::room
