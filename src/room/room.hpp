#pragma once

#include <map>
#include <string>
#include <vector>

#include "room/table.hpp"

namespace connect4::room {

/// A client asks for news at least every 5 s. After this much silence its seat is empty.
constexpr std::chrono::seconds longestSilence(10);

/// The one referee of two friends' games, with their seats and their watchers. It has no socket,
/// clock or file, so tests can simulate it. docs/rooms.md describes it.
struct Room {
    struct Holder {
        std::string token;
        /// When the token got the seat. It may read no chat from before then.
        Time since;
    };
    struct Seat {
        /// The tokens that have had the seat, in order. The last has it now, and an earlier one
        /// takes it back with any request.
        std::vector<Holder> holders;
        /// The highest Request::kept and Request::seen that the holder has sent, and when they were
        /// last heard from.
        int kept = 0;
        Time seen = {};
        Time heard = {};
        /// The version, the number and the words of the last line of chat from this seat.
        std::string lastSaid = {};
    };

    /// The side of `opening` that is Seat::Remote awaits the guest, and `token` gets the other.
    static Room make(std::string code, SavedGame opening, Players::Colours colours,
                     const std::string& token, Time now);

    /// Notes that the sender is there, and carries out the request unless it is refused.
    std::optional<play::Refused> take(const Request& request, Time now);
    /// The connection of that token was closed while it waited for news.
    void noteHangUp(std::string_view token, Time now);
    /// Empties the seats of those who have fallen silent.
    void tick(Time now);
    /// Call it on a room that has been read from its file, whose players have yet to come back.
    void reopen(Time now);
    void addNote(play::FriendNews::Kind kind, Side side, Time now, std::string text = "");

    /// The room as the request's sender may know it.
    View viewFor(const Request& request) const;
    /// The room with all of its notes, and with dates for a clock that is `zone` ahead of UTC.
    View wholeView(std::chrono::minutes zone) const;
    /// True if the token has had a seat, or is watching.
    bool knows(const std::string& token) const;
    std::optional<Side> sideOf(std::string_view token) const;
    /// True if the player on that side has no copy of some finished game.
    bool lacksAGame(Side side) const { return seats[side].kept < table.finishedCount(); }

    std::string code;
    Table table;
    Players::Colours colours = Players::Colours::OfPeople;
    BySide<Seat> seats = {};
    /// When the board of each game last changed. The records themselves have no dates.
    std::vector<Time> gameTimes = {};
    /// When the present game began.
    Time started = {};
    std::vector<Note> notes = {};
    Time version = {};
    /// When each watcher's token was last heard.
    std::map<std::string, Time> watchers = {};
    /// True if the room has a change that must be stored. Whoever stores it resets this.
    bool isUnwritten = true;

private:
    Time nextVersion(Time now);
    bool isOutOfDate(const Request& request) const;
    void noteSender(const Request& request, Time now);
    void sit(const Request& request, Time now);
    void setPresence(Side side, Presence presence, Time now);
    void carryOut(const Request& request, Side side, Time now);
    void grantProposal(Time now);
    void startNextGame(Time now);
    void boardChanged(Time now);
};

/// Gives a record the date and the time of day of `time`.
void setDate(SavedGame& saved, Time time);

/// The first game of the room that an Open request asks for.
SavedGame openingFor(const Request& request);

}  // namespace connect4::room
