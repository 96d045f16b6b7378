#pragma once

// Games in progress are written down after every move, so that nothing can interrupt one for good.
// Each has a file of its own in one folder, in the saved-games format, locked while it is played.

#include <filesystem>
#include <optional>
#include <vector>

#include "archive/safe_file.hpp"
#include "archive/saved_game.hpp"
#include "players/invitation.hpp"

namespace connect4 {

struct JournalEntry {
    SavedGame current;
    /// The record that the game was loaded from or last saved as.
    std::optional<SavedGame> origin;
    /// The saved-games file that it belongs in: absolute, or empty if the journal doesn't say.
    std::filesystem::path archive;
    /// Where the game is hosted. One of the current players is then Seat::Remote.
    std::optional<Invitation> hosting = std::nullopt;

    friend bool operator==(const JournalEntry&, const JournalEntry&) = default;
};

/// The file of one game in progress. Failures are std::runtime_error.
class Journal {
public:
    /// Touches nothing before the first write().
    explicit Journal(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& folder() const { return folder_; }

    /// Takes over an interrupted game's file, and reads it.
    JournalEntry adopt(const std::filesystem::path& file);

    void write(const JournalEntry& entry);

    /// The game has ended or was given up: there is nothing to resume.
    void discard();

    /// Leaves the game to be resumed, and is ready for another.
    void release() { file_.reset(); }

    bool holdsGame() const { return file_.has_value(); }

private:
    std::filesystem::path folder_;
    std::optional<LockedFile> file_;
};

struct InterruptedGame {
    std::filesystem::path file;
    SavedGame saved;
    std::optional<Invitation> hosting = std::nullopt;
};

/// The latest ten games in `folder` that nobody is playing, newest first. Older ones are removed.
std::vector<InterruptedGame> interruptedGames(const std::filesystem::path& folder);

}  // namespace connect4
