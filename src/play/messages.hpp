#pragma once

// The commands of a front end, the events that come of them, and the questions of the referee.

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "archive/archive.hpp"
#include "archive/journal.hpp"
#include "engine/hint.hpp"
#include "play/live_game.hpp"

namespace connect4::play {

/// Slow work that the game waits for. The referee never does any itself.
struct Question {
    /// `Outlook`: whether the person is proven to lose to the computer.
    enum class Kind { Move, Analysis, Hint, Outlook };

    /// Different for each question.
    int ticket = 0;
    Kind kind = Kind::Move;
    Game game;
    Players players;
    /// How many games have been started, this one included.
    int gameNumber = 0;
};

// Commands.

/// What is to become of a game that is left unsaved. Restart and Leave come in sight of a finished
/// game's result, and keep one only until the next.
enum class Unsaved { Keep, Discard };

/// They hold for every game until they are sent again.
struct PlaySettings {
    /// Each game is saved when it ends or is left.
    bool autoSave = false;
    /// A move that would lose at once has to be made twice.
    bool warns = false;
    Players::Colours colours = Players::Colours::OfSides;
};

struct Start {
    LiveGame live;
    Unsaved present = Unsaved::Keep;
    /// With one, the game can be opened by its id, with its tally, at any later time.
    std::optional<Bookmark> bookmark = std::nullopt;
};
/// A hosted game is hosted again. Throws std::runtime_error if somebody else has just taken the
/// game, or its port.
struct Resume {
    InterruptedGame game;
    /// As for Start. Without it, the game loses any bookmark that it has.
    std::optional<Bookmark> bookmark = std::nullopt;
};
/// An empty board, with the same seats.
struct Restart {
    Unsaved present = Unsaved::Keep;
};
/// After a finished game: an empty board, with the seats swapped.
struct Rematch {};
struct Leave {
    Unsaved present = Unsaved::Keep;
};
/// The program is ending, and not because the players left.
struct Interrupt {};

/// A person's move.
struct Drop {
    int column = 0;
};
struct Undo {};
struct Redo {};
/// The next step of a hint.
struct AskHint {};
struct ShowVerdicts {
    bool on = true;
};
/// Asks to see the threats, an explanation or the analysis board. Show none if it is refused.
struct NoteHelp {};
/// The same for a review of this game, which may be the one in play.
struct NoteReview {
    Game game;
    Players players;
};
/// As LiveGame::callComputer, and it throws as that does.
struct CallComputer {
    std::optional<int> level;
};
struct Rename {
    Players players;
};
struct Save {};

/// Waits for a friend to take the game's Seat::Remote. Throws std::runtime_error if it can't
/// listen.
struct Host {
    LiveGame live;
};
struct Join {
    Invitation invitation;
    /// May be empty.
    std::string name;
};
/// With a friend, Undo and Rematch are proposals. This answers one of the friend's.
struct Reply {
    bool agrees = false;
};
struct Say {
    std::string text;
};
struct Resign {};
/// Wins the game of a friend who has left, or has been away for two minutes.
struct Claim {};
/// A watcher asks for a seat that is empty.
struct Sit {};

/// A bot has failed to move.
struct Forfeit {
    /// Such as "played column 4, which is full". Both are safe to show.
    std::string reason;
    /// The last lines of its standard error.
    std::string errorOutput = {};
};

/// One that comes after its question has gone is dropped.
struct Answer {
    int ticket = 0;
    /// A column or a forfeit for a move, and a bool for the outlook.
    std::variant<int, Analysis, Hint, bool, Forfeit> value;
};

using Command = std::variant<PlaySettings, Start, Resume, Restart, Rematch, Leave, Interrupt, Drop,
                             Undo, Redo, AskHint, ShowVerdicts, NoteHelp, NoteReview, CallComputer,
                             Rename, Save, Answer, Host, Join, Reply, Say, Resign, Claim, Sit>;

template <class... Kinds>
bool isOneOf(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

// Events. One that is about a game that may have been left by then carries what it needs.

struct GameStarted {};
/// A person now faces the computer, or will in the next game if this one is over.
struct ComputerSeated {};
/// The perfect computer is proven to win from here.
struct ProvenLost {};
struct DiscDropped {
    /// By nobody at this keyboard.
    bool byOther = false;
};
/// By undo or redo.
struct MovesRetraced {};
struct GameEnded {
    std::optional<Forfeit> forfeit = std::nullopt;
};
/// The move was not played. The other side would then win at `threat`.
struct Warned {
    int column = 0;
    Cell threat;
};
/// A game has ended against the computer that fits itself.
struct LevelFitted {
    FineLevel before;
    FineLevel next;
};
/// The file with that level can't be read or written.
struct NotRemembered {
    std::string reason;
};
struct HintGiven {
    HintStep step;
};
/// Nothing has changed.
struct Refused {
    enum class Reason {
        GameOver,
        GameNotOver,
        NotYourTurn,
        NoSuchColumn,
        ColumnFull,
        NothingToUndo,
        NothingToRedo,
        NoFriend,
        // Between friends on two machines. A room sends these by number, so new ones come last.
        NotWithFriend,
        NoHelp,
        NothingAsked,
        FriendAway,
        TooSoonToClaim,
        OutOfDate,
        BadChat,
        TooMuchChat,
        OnlyWatching,
        SeatTaken,
        LastGame
    };

    Reason reason = Reason::GameOver;
    int column = 0;

    /// The command has no place in this game, as against being wrong just now.
    bool isOutOfPlace() const {
        return reason == Reason::NoFriend || reason == Reason::NotWithFriend ||
               reason == Reason::NoHelp || reason == Reason::OnlyWatching;
    }
};
inline std::optional<Refused> objectionToColumn(const Game& game, int column) {
    using enum Refused::Reason;
    return game.canPlay(column)
               ? std::nullopt
               : std::optional(
                     Refused{game.size().hasColumn(column) ? ColumnFull : NoSuchColumn, column});
}

struct Saved {
    SavedGame record;
    Archive::Receipt receipt;
    std::filesystem::path file;
};
struct SaveFailed {
    SavedGame record;
    std::string reason;
};
/// Told once, however many writes in a row fail.
struct JournalFailed {
    std::string reason;
};
/// A game that was left can be resumed.
struct GameKept {};
/// An unfinished game was left that is now nowhere but here.
struct GameDiscarded {
    SavedGame record;
};

/// Of a friend on another machine.
struct FriendNews {
    enum class Kind {
        // A room tells these, and src/room/json.cpp has their words in this order.
        Connected,
        Lost,
        Left,
        MayClaim,
        TookSeat,
        TookSeatBack,
        Said,
        AsksToUndo,
        AsksToPlayAgain,
        Undone,
        PlaysAgain,
        Declined,
        /// The room could not be written to its file.
        Unkept,
        // A client tells these of itself.
        /// A host has begun to listen.
        Invited,
        Absent,
        Reconnected,
        Watching,
        Seated,
        /// The guest gave the name of their friend, and so plays under the one in `text`.
        Renamed,
        /// A move or a resignation waits for the connection.
        Held,
        /// A guest has been refused, or has given up on the room.
        Failed
    };

    Kind kind = Kind::Connected;
    /// What was said, or the cause of a failure. It is safe to show.
    std::string text = {};
    /// The player whom the news is about, or the friend if it `isOwn`.
    std::string name = {};
    /// It tells of what the person at this keyboard has done.
    bool isOwn = false;

    bool isAboutPresence() const { return kind <= Kind::MayClaim; }
};

/// A guest was interrupted, and can take the seat again.
struct CanRejoin {
    Invitation invitation;
    /// Empty unless games are saved unasked.
    std::filesystem::path savesTo;
};

using Event =
    std::variant<GameStarted, ComputerSeated, ProvenLost, DiscDropped, MovesRetraced, GameEnded,
                 Warned, LevelFitted, NotRemembered, HintGiven, Refused, Saved, SaveFailed,
                 JournalFailed, GameKept, GameDiscarded, FriendNews, CanRejoin>;
using Events = std::vector<Event>;

}  // namespace connect4::play
