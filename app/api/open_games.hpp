// Games that are opened by their id. Between two requests a game is only its file in the journal,
// so any tab, and any later run of the program, finds it as it was left.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#include "api/sitting.hpp"

namespace connect4::app::api {

/// Where a program keeps its games.
struct Home {
    Archive archive;
    /// Without one, a game lasts only while the program runs.
    std::optional<std::filesystem::path> journalFolder = std::nullopt;
    std::function<LocalTime()> clock = localTime;
    GameStore::ResumedGames resumedGames = GameStore::ResumedGames::KeepTheirArchive;

    ProgressFile progressFile() const { return {archive, ProgressFile::Access::ReadWrite}; }
    /// A file that can't be read must not stand in the way of a game, so that gives the defaults.
    Progress progressOrDefaults() const;
};

/// There is no game with that id, or it was deleted.
struct NoSuchGame : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The players, where one with no name goes by their colour, as Blue or Yellow.
Players namedByColour(Players players);

/// A game during one request. It is reopened from its file for each, and holds that file's lock
/// meanwhile. Only one that can't be written down lasts longer.
struct OpenGame {
    explicit OpenGame(const Home& home);

    /// It differs whenever the board does. A command for another version is for a board that its
    /// sender has not seen.
    std::string version() const;

    std::string id;
    play::Controller controller;
    Sitting sitting{controller, namedByColour};
};

/// Failures are std::runtime_error.
class OpenGames {
public:
    explicit OpenGames(Home home) : home_(std::move(home)) {}

    /// `tally` is the players' score before this game.
    std::shared_ptr<OpenGame> start(const LiveGame& live, const Score& tally);
    /// Starts a saved game. One that has been opened before is not opened a second time.
    std::shared_ptr<OpenGame> load(const NumberedGame& saved, const Score& tally);
    /// Throws NoSuchGame.
    std::shared_ptr<OpenGame> open(const std::string& id);
    /// Call it after each change. It saves the game if that is due, and holds on to a game that its
    /// file is behind.
    void settle(const std::shared_ptr<OpenGame>& game);

    /// The games that are not over, or not saved yet, by their ids. The latest comes first.
    /// An origin is given only if it is a record of this archive.
    std::vector<std::pair<std::string, JournalEntry>> inProgress() const;
    /// The ids of the finished games that the people in `game`, who have no names, have played
    /// here: all against the computer, or for two people those that its tally counts.
    std::vector<std::string> earlierGamesOfUnnamed(const OpenGame& game) const;
    /// Returns the id that the game has afterwards.
    std::string setDeleted(const std::string& id, bool isDeleted);
    /// Call it once `record` has left the archive. Games that were opened as it, or saved to it,
    /// are deleted with it. Those that have been played on only lose their origin, and it returns
    /// their ids.
    std::vector<std::string> noteRemoved(const SavedGame& record);
    /// Undoes noteRemoved(), which returned `playedOn`.
    void noteRestored(const SavedGame& record, const std::vector<std::string>& playedOn);

    /// Call it before the program ends.
    void interrupt();

private:
    std::shared_ptr<OpenGame> begin(const play::Command& opening);
    std::vector<InterruptedGame> journalEntries() const;
    Journal journal() const {
        return Journal(home_.journalFolder.value(), home_.archive.storage());
    }
    bool isOfThisArchive(const JournalEntry& entry) const;
    void setOrigin(const InterruptedGame& game, const std::optional<SavedGame>& origin) const;
    void removeOldBookmarks() const;

    Home home_;
    /// The games that could not be written down.
    std::map<std::string, std::shared_ptr<OpenGame>> held_;
    int unkeptCount_ = 0;
};

}  // namespace connect4::app::api
