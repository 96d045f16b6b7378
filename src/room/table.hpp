// The rules between two friends. The room applies them, and a client reads from them what to offer.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "play/messages.hpp"

namespace connect4::room {

/// A room has no clock, so it is told the time. Its version is the time of its last change, which
/// therefore keeps growing when a server is started again.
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

/// `Open` makes a room, `Look` and `Review` change nothing, and `Sit` asks for a seat, or gives
/// the name of a player who has one.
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
    /// The column for Move, or for Review the game's place in the room, from 0. For Say it differs
    /// from that of the sender's last line, unless that very line is being sent again.
    int number = 0;
    /// The version that the sender was shown. If it is the present one, a Look waits for the next.
    std::optional<Time> seen = std::nullopt;
    /// For Sit. Without a side, the name decides which seat is asked for.
    std::optional<Side> side = std::nullopt;
    /// For Open.
    Size size = {};
    /// The invitation's code names the room. The token is the sender's own secret, which a seat
    /// remembers.
    std::string code = {};
    std::string token = {};
    /// How many of the room's finished games the sender has a copy of.
    int kept = 0;
    /// How far the sender's clock is ahead of UTC, for the dates of the games.
    std::chrono::minutes zone = {};
    /// A page gets what it needs to draw the room, in place of a View.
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
    /// The last is the game on the board, and all before it are finished. The players change sides
    /// from each game to the next.
    std::vector<SavedGame> games;
    BySide<Presence> presence = {};
    std::optional<Proposal> proposal = std::nullopt;
    /// The present side of the player who made the room.
    Side inviter = Side::First;
    /// The server is the inviter's own program, so it is gone when they are.
    bool isHosted = false;

    const SavedGame& present() const { return games.back(); }
    std::string roomId() const {
        return present().roomGame.substr(0, present().roomGame.find('-'));
    }
    bool isOver() const { return present().result().isOver(); }
    bool hasStarted() const { return presence[opponent(inviter)] != Presence::Awaited; }
    int finishedCount() const { return static_cast<int>(games.size()) - (isOver() ? 0 : 1); }
    /// The side that the player who is now on `side` had in the game at that place.
    Side sideIn(std::size_t place, Side side) const {
        return (games.size() - 1 - place) % 2 == 0 ? side : opponent(side);
    }
    /// The tally of the games before the present one, by the present sides.
    Score earlierTally() const;
    /// The side of a seat that may be asked for. The guest's comes before the inviter's.
    std::optional<Side> emptySeat() const;
    /// Undo or Again, if `side` has been asked that and has yet to answer.
    std::optional<Action> questionFor(Side side) const;
    /// The number of moves that are left if `side` takes back their last. It is negative if they
    /// have made none.
    int countAfterUndoBy(Side side) const;

    /// `side` is the sender's, and a watcher has none.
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
    /// Why the request that this answers changed nothing.
    std::optional<play::Refused> refusal = std::nullopt;

    play::FriendNews newsOf(const Note& note) const;
};

}  // namespace connect4::room
