// Games that are opened by their id. Between two requests a game is only its file in the journal,
// so any tab, and any later run of the program, finds it as it was left.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#include "api/seating.hpp"
#include "api/sitting.hpp"

namespace connect4::app::api {

/// Where a program keeps its games.
struct Home {
    Archive archive;
    std::filesystem::path journalFolder = "state";
    std::function<LocalTime()> clock = localTime;
    GameStore::ResumedGames resumedGames = GameStore::ResumedGames::KeepTheirArchive;

    Journal journal() const { return Journal(journalFolder, archive.storage()); }
    ProgressFile progressFile() const { return {archive, ProgressFile::Access::ReadWrite}; }
    /// Gives the defaults if the file can't be read, because that must not prevent a game.
    Progress progressOrDefaults() const;
};

/// There is no game with that id, or it was deleted.
struct NoSuchGame : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A game during one request. It is reopened from its file for each request, and holds that file's
/// lock meanwhile. Only a game that can't be written to its file stays open for longer.
struct OpenGame {
    explicit OpenGame(const Home& home);

    const play::Referee& referee() const { return controller.referee(); }
    const LiveGame& live() const { return referee().state().live; }
    /// The players' score before this game. A finished game that was only loaded has none.
    const std::optional<Score>& earlierTally() const { return referee().state().bookmark->tally; }
    /// A text that changes whenever the board does. A command names the version that its sender
    /// saw, so that one which was meant for another board can be refused.
    std::string version() const;

    std::string id;
    play::Controller controller;
    Sitting sitting{controller, namedByColour};
};
using OpenGamePointer = std::shared_ptr<OpenGame>;

/// Its functions throw std::runtime_error if a file can't be used.
class OpenGames {
public:
    explicit OpenGames(Home home) : home_(std::move(home)) {}

    OpenGamePointer start(const LiveGame& live, const Bookmark& bookmark);
    /// Throws NoSuchGame.
    OpenGamePointer open(const std::string& id);
    /// The game that was loaded from that record or saved as it, or null if there is none.
    OpenGamePointer reopen(const SavedGame& record);
    /// Carries out the command, and saves the game if that has become due.
    void apply(const OpenGamePointer& game, const play::Command& command);

    /// The games that are not over, or not saved yet, by their ids. The latest comes first.
    /// An origin is given only if it is a record of this archive.
    std::vector<std::pair<std::string, JournalEntry>> inProgress() const;
    /// The ids of the finished games that have been played here without names: all those against
    /// the computer, or else the `tallied` games that two people have played in a row.
    std::vector<std::string> earlierGamesOfUnnamed(bool isAgainstComputer, int tallied) const;

    /// Returns the id that the game has afterwards, which may be a new one.
    std::string setDeleted(const std::string& id, bool isDeleted);
    /// Call it once `record` has left the archive. A game that stands as that record is deleted
    /// with it. Games that have been played on only lose their origin, and their ids are returned.
    std::vector<std::string> noteRemoved(const SavedGame& record);
    /// Undoes noteRemoved(), which returned `playedOn`.
    void noteRestored(const SavedGame& record, const std::vector<std::string>& playedOn);

    /// Call it before the program ends, for a last try to store the games that are only in memory.
    void interrupt();

private:
    OpenGamePointer openWith(const play::Command& opening);
    bool isOfThisArchive(const JournalEntry& entry) const;
    void setOrigin(const InterruptedGame& game, const std::optional<SavedGame>& origin) const;
    void removeOldBookmarks() const;

    Home home_;
    /// The games that could not be written to the journal, by their ids.
    std::map<std::string, OpenGamePointer> inMemory_;
    int unkeptCount_ = 0;
};

}  // namespace connect4::app::api
