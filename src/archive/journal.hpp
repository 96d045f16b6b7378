#pragma once

// Games in progress are written down after every move, so that any of them can be resumed.
// Each has a file of its own in one folder, in the saved-games format, locked while it is played.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "archive/saved_game.hpp"
#include "players/invitation.hpp"
#include "storage/storage.hpp"

namespace connect4 {

/// Options that a game was played with, and has again when it is resumed.
struct AskedFor {
    bool autoSave = false;
    bool warns = false;

    friend bool operator==(const AskedFor&, const AskedFor&) = default;
};

/// What the page needs besides the record to reopen a game, which it does for every request. A game
/// with a bookmark keeps its file even when it is empty or saved, so that its id still opens it.
struct Bookmark {
    /// The players' score before this game. A finished game that was only loaded has none.
    std::optional<Score> tally = std::nullopt;
    /// True once the game has ended, even if that was undone.
    bool hasEnded = false;
    /// True if the game was deleted. Its file stays for a while, so that this can be undone.
    bool isDeleted = false;
    /// The columns that were taken back. The last is the next to be redone.
    std::vector<int> undone = {};

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

struct JournalEntry {
    SavedGame current;
    /// The record that the game was loaded from or last saved as.
    std::optional<SavedGame> origin;
    /// The absolute path of the game's saved-games file, or empty if the journal doesn't say.
    std::filesystem::path archive;
    /// Where the game is hosted. One of the current players is then Seat::Remote.
    std::optional<Invitation> hosting = std::nullopt;
    AskedFor askedFor = {};
    std::optional<Bookmark> bookmark = std::nullopt;
    /// The text of a hosted game's room, on one line. Releases 2 and 3 wrote none.
    std::string room = {};

    /// False if the entry is there only for its bookmark, and removing it would lose no game.
    bool isWorthResuming() const;

    friend bool operator==(const JournalEntry&, const JournalEntry&) = default;
};

struct InterruptedGame : JournalEntry {
    std::filesystem::path file;

    /// True if the game is kept only until another finished game is left unsaved.
    bool isLastFinished() const;
    /// The part of the file's name that identifies the game.
    std::string id() const;
};

/// Lists the games in the folder, and holds the file of at most one of them, to write it. A failure
/// throws std::runtime_error.
class Journal {
public:
    /// No file or folder is made before the first write().
    explicit Journal(std::filesystem::path folder, std::shared_ptr<Storage> storage = fileStorage())
        : folder_(std::move(folder)), storage_(std::move(storage)) {}

    /// All the entries in the folder that no program holds, newest first.
    std::vector<InterruptedGame> entries() const;
    /// Those of entries() that are worth resuming.
    std::vector<InterruptedGame> interruptedGames() const;
    /// The entry with that id, whether a program holds it or not. `id` may be any text.
    std::optional<InterruptedGame> find(std::string_view id) const;
    /// Takes over an interrupted game's file, and reads it.
    JournalEntry adopt(const std::filesystem::path& file);

    void write(const JournalEntry& entry);

    /// Leaves a finished game to be resumed, in place of the one that was last left this way.
    void keepAsLastFinished(const JournalEntry& entry);

    /// Removes the game's file, because the game is saved or was given up.
    void discard();

    /// Leaves the game to be resumed. The next write() starts a new file.
    void release() { file_.reset(); }

    bool holdsGame() const { return file_ != nullptr; }
    /// The id of the game that is held, or else of the one that was held last.
    const std::string& id() const { return id_; }

private:
    /// Writes the game to the file with that id, and only then removes the file that it had.
    void moveTo(std::string_view id, const JournalEntry& entry);

    std::filesystem::path folder_;
    std::shared_ptr<Storage> storage_;
    std::unique_ptr<Storage::Lock> file_;
    std::string id_;
};

}  // namespace connect4
