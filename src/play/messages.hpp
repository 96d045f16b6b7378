#pragma once

// The commands of a front end, the events that come of them, and the questions of the referee.

#include <algorithm>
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

/// A search that the game waits for. The referee never searches itself.
struct Question {
    /// `Outlook` asks whether the person is proven to lose to the computer.
    enum class Kind { Move, Analysis, Hint, Outlook };

    /// Identifies the question, so that an answer to an earlier one can be dropped.
    int ticket = 0;
    Kind kind = Kind::Move;
    Game game;
    Players players;
    /// How many games have been started, this one included.
    int gameNumber = 0;
};

// Commands.

/// Whether a game that is left unsaved stays in the journal. Restart and Leave keep a finished game
/// only until the next one ends, because the players have seen its result.
enum class Unsaved { Keep, Discard };

/// The settings hold for every game until they are sent again.
struct PlaySettings {
    /// Each game is saved when it ends or is left.
    bool autoSave = false;
    /// A move that would lose at once has to be made twice.
    bool warns = false;
    Players::Colours colours = Players::Colours::OfSides;

    /// The part that the journal stores with a game.
    AskedFor askedFor() const { return {autoSave, warns}; }
};

struct Start {
    LiveGame live;
    Unsaved present = Unsaved::Keep;
    /// A game with a bookmark can be opened by its id, with its tally, at any later time.
    std::optional<Bookmark> bookmark = std::nullopt;
};
/// A hosted game is hosted again. Throws std::runtime_error if somebody else has just taken the
/// game, or its port.
struct Resume {
    InterruptedGame game;
    /// This replaces any bookmark that the game has.
    std::optional<Bookmark> bookmark = std::nullopt;
};
/// Starts again on an empty board, with the same seats.
struct Restart {
    Unsaved present = Unsaved::Keep;
};
/// After a finished game, starts again with the seats swapped.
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
/// Asks for the next step of a hint.
struct AskHint {};
struct ShowVerdicts {
    bool on = true;
};
/// Send this before showing the threats, an explanation or the analysis board, and show nothing if
/// it is refused.
struct NoteHelp {};
/// As NoteHelp, before a review. It counts as help only in the game that is reviewed.
struct NoteReview {
    Game game;
    Players players;

    /// Two games count as one if they have the same players, and one is the start of the other.
    bool isAbout(const Game& played, const Players& itsPlayers) const {
        const int shared = std::min(game.moveCount(), played.moveCount());
        return shared > 0 && players == itsPlayers && game.upTo(shared) == played.upTo(shared);
    }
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
    /// The guest's name, which may be empty.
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
    /// Such as "played column 4, which is full". Both fields are safe to show.
    std::string reason;
    /// The last lines of the bot's standard error.
    std::string errorOutput = {};
};

/// The result of a Question. It is ignored unless that is still the referee's question.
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

// Events. A game may have been left by the time that its event is shown, so some carry a record.

struct GameStarted {};
/// A person now faces the computer, or will in the next game if this one is over.
struct ComputerSeated {};
/// The perfect computer is proven to win from here.
struct ProvenLost {};
struct DiscDropped {
    /// True if the move was made by the computer, a bot or a distant friend.
    bool byOther = false;
};
/// Moves were undone or redone.
struct MovesRetraced {};
struct GameEnded {
    std::optional<Forfeit> forfeit = std::nullopt;
};
/// The move was not played. It would have let the other side win at `threat`.
struct Warned {
    int column = 0;
    Cell threat;
};
/// A game has ended against the computer at the level "auto".
struct LevelFitted {
    FineLevel before;
    FineLevel next;
};
/// The progress file, which the level "auto" depends on, can't be read or written.
struct NotRemembered {
    std::string reason;
};
struct HintGiven {
    HintStep step;
};
/// The command was not carried out, and nothing has changed.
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
        // The rest concern distant friends. A room sends reasons by number, so add new ones last.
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
/// This is reported once, however many writes in a row fail.
struct JournalFailed {
    std::string reason;
};
/// A game that was left can be resumed.
struct GameKept {};
/// An unfinished game was left, and is in neither the archive nor the journal.
struct GameDiscarded {
    SavedGame record;
};

/// News of a friend on another machine.
struct FriendNews {
    enum class Kind {
        // A room reports these, and src/room/json.cpp has their words in this order.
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
        // A client reports these about itself.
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
    /// True if the news is of something that the person at this keyboard has done.
    bool isOwn = false;

    bool isAboutPresence() const { return kind <= Kind::MayClaim; }
};

/// A guest was interrupted, and can take the seat again.
struct CanRejoin {
    Invitation invitation;
    /// The saved-games file, or an empty path unless games are saved automatically.
    std::filesystem::path savesTo;
};

using Event =
    std::variant<GameStarted, ComputerSeated, ProvenLost, DiscDropped, MovesRetraced, GameEnded,
                 Warned, LevelFitted, NotRemembered, HintGiven, Refused, Saved, SaveFailed,
                 JournalFailed, GameKept, GameDiscarded, FriendNews, CanRejoin>;
using Events = std::vector<Event>;

}  // namespace connect4::play
