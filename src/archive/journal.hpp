#pragma once

// Games in progress are written down after every move, so that any of them can be resumed.
// Each has a file of its own in one folder, in the saved-games format, locked while it is played.

#include <filesystem>
#include <optional>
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

struct JournalEntry {
    SavedGame current;
    /// The record that the game was loaded from or last saved as.
    std::optional<SavedGame> origin;
    /// The saved-games file that it belongs in: absolute, or empty if the journal doesn't say.
    std::filesystem::path archive;
    /// Where the game is hosted. One of the current players is then Seat::Remote.
    std::optional<Invitation> hosting = std::nullopt;
    AskedFor askedFor = {};

    friend bool operator==(const JournalEntry&, const JournalEntry&) = default;
};

struct InterruptedGame : JournalEntry {
    std::filesystem::path file;

    /// True if the game is kept only until another finished game is left unsaved.
    bool isLastFinished() const;
};

/// The file of one game in progress. Failures are std::runtime_error.
class Journal {
public:
    /// Touches nothing before the first write().
    explicit Journal(std::filesystem::path folder, std::shared_ptr<Storage> storage = fileStorage())
        : folder_(std::move(folder)), storage_(std::move(storage)) {}

    /// All the games in its folder that nobody is playing, newest first.
    std::vector<InterruptedGame> interruptedGames() const;

    /// Takes over an interrupted game's file, and reads it.
    JournalEntry adopt(const std::filesystem::path& file);

    void write(const JournalEntry& entry);

    /// Leaves a finished game to be resumed, in place of the one that was last left this way.
    void keepAsLastFinished(const JournalEntry& entry);

    /// The game is saved or was given up: there is nothing to resume.
    void discard();

    /// Leaves the game to be resumed, and is ready for another.
    void release() { file_.reset(); }

    bool holdsGame() const { return file_ != nullptr; }

private:
    /// Writes the game to that file of the folder, and only then removes the file that it had.
    void moveTo(std::string_view fileName, const JournalEntry& entry);

    std::filesystem::path folder_;
    std::shared_ptr<Storage> storage_;
    std::unique_ptr<Storage::Lock> file_;
    bool holdsLastFinished_ = false;
};

}  // namespace connect4
