// The rules between two friends. The room applies them, and a client reads from them what to offer.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "play/messages.hpp"

namespace connect4::room {

/// A room has no clock, so it is told the time. A room's version is the time of its last change, so
/// that versions keep growing when a server is started again.
using Time = std::chrono::sys_time<std::chrono::milliseconds>;

constexpr std::chrono::minutes absenceUntilClaim(2);
constexpr int mostGames = 100;

template <class Value>
struct BySide {
    std::array<Value, 2> values = {};

    Value& operator[](Side side) { return values[side == Side::First ? 0 : 1]; }
    const Value& operator[](Side side) const { return values[side == Side::First ? 0 : 1]; }
    void swapSides() { std::swap(values[0], values[1]); }
};

/// `Open` makes a room, and `Look` and `Review` change nothing. `Sit` asks for a seat, or gives the
/// name of a player who is seated already. `Again` proposes a rematch.
enum class Action {
    Open,
    Look,
    Review,
    Sit,
    Move,
    Undo,
    Again,
    Yes,
    No,
    Resign,
    Claim,
    Say,
    Leave
};

/// A seat is `Awaited` until it is first taken.
enum class Presence { Awaited, Here, Away, LongAway, Left };

struct Request {
    Action action = Action::Look;
    /// The name for Open and Sit, or the words for Say.
    std::string text = {};
    /// The column for Move, or the game's index for Review. For Say it changes with each new line,
    /// so that a line which is sent again can be told from the same words said twice.
    int number = 0;
    /// The room's version that the sender was shown. A Look waits until there is a newer one.
    std::optional<Time> seen = std::nullopt;
    /// The seat that Sit asks for. Without a side, the name decides.
    std::optional<Side> side = std::nullopt;
    /// The board's size for Open.
    Size size = {};
    /// The invitation's code names the room. The token is the sender's own secret, which a seat
    /// remembers.
    std::string code = {};
    std::string token = {};
    /// How many of the room's finished games the sender has a copy of.
    int kept = 0;
    /// How far the sender's clock is ahead of UTC, for the dates of the games.
    std::chrono::minutes zone = {};
    /// A web page is answered with what it needs to draw the room, in place of a View.
    bool isFromPage = false;
};

/// An undo or a rematch, which one side has asked for.
struct Proposal {
    Action action = Action::Undo;
    Side side = Side::First;
};

/// A line of chat or a piece of news, by or about the player who is now on that side.
struct Note {
    Time at;
    play::FriendNews::Kind kind = play::FriendNews::Kind::Said;
    Side side = Side::First;
    std::string text = {};
};

/// What everyone in a room can see.
struct Table {
    /// The last game is the one on the board, and all before it are finished. The players change
    /// sides from each game to the next.
    std::vector<SavedGame> games;
    BySide<Presence> presence = {};
    std::optional<Proposal> proposal = std::nullopt;
    /// The present side of the player who made the room.
    Side inviter = Side::First;
    /// True if the server is the inviter's own program, so that it is gone when they are.
    bool isHosted = false;

    const SavedGame& present() const { return games.back(); }
    std::string roomId() const {
        return present().roomGame.substr(0, present().roomGame.find('-'));
    }
    bool isOver() const { return present().result().isOver(); }
    Side guest() const { return opponent(inviter); }
    bool hasStarted() const { return presence[guest()] != Presence::Awaited; }
    bool hasInviterLeft() const { return presence[inviter] == Presence::Left; }
    int finishedCount() const { return static_cast<int>(games.size()) - (isOver() ? 0 : 1); }
    /// The side that the player who is now on `side` had in games[place]. A watcher has no side.
    std::optional<Side> sideIn(std::size_t place, std::optional<Side> side) const {
        return side && (games.size() - 1 - place) % 2 == 1 ? opponent(*side) : side;
    }
    /// The tally of the games before the present one, counted for the players' present sides.
    Score earlierTally() const;
    /// A seat whose player is not here. The guest's seat comes before the inviter's.
    std::optional<Side> emptySeat() const;
    /// The empty seat that is due to someone who gives that name. No name fits only the guest.
    std::optional<Side> seatFor(const std::string& name) const;
    /// The players once `side` has given that name. If the other player has it, `side` is "Guest".
    Players playersWithName(Side side, const std::string& name) const;
    /// Undo or Again, if that has been proposed to `side`, who has yet to answer.
    std::optional<Action> questionFor(Side side) const;
    /// The number of moves that are left if `side` takes back their last. It is negative if they
    /// have made none.
    int countAfterUndoBy(Side side) const;

    /// Why the rules refuse a request from the player on `side`, or from a watcher with no side.
    std::optional<play::Refused> objectionTo(const Request& request,
                                             std::optional<Side> side) const;
};

/// The whole room, as one visitor may know it.
struct View {
    Time version;
    Table table;
    /// A watcher has no side.
    std::optional<Side> you = std::nullopt;
    /// The newest comes last.
    std::vector<Note> notes = {};
    /// Set if this view answers a request that was refused.
    std::optional<play::Refused> refusal = std::nullopt;

    /// The note as an event for this visitor, with the names that `players` have.
    play::FriendNews newsOf(const Note& note, const Players& players) const;
};

}  // namespace connect4::room
