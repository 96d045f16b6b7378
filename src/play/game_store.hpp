#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "archive/archive.hpp"
#include "archive/journal.hpp"
#include "archive/progress_file.hpp"
#include "play/live_game.hpp"

namespace connect4 {

/// The record with that date and time.
SavedGame playedAt(SavedGame saved, const LocalTime& now);

/// Keeps games from being lost: in the archive when asked, and in the journal at every move.
class GameStore {
public:
    /// Which file a resumed game is saved to: the one that it was played with, or this store's.
    enum class ResumedGames { KeepTheirArchive, UseOurs };

    /// With no journal, an interrupted game can't be resumed.
    GameStore(Archive archive, std::optional<Journal> journal, std::function<LocalTime()> clock,
              ResumedGames resumedGames = ResumedGames::KeepTheirArchive);

    /// The archive that games are saved to now. It may be that of a resumed game.
    const Archive& archive() const { return resumedArchive_ ? *resumedArchive_ : ownArchive_; }
    /// Makes archive() the one that the entry's game belongs in, until returnToOwnArchive().
    void takeArchiveOf(const JournalEntry& entry);
    void returnToOwnArchive() { resumedArchive_.reset(); }

    /// A store with no journal belongs to a script, whose progress is written only if it gives the
    /// player's name.
    ProgressFile progressFile(const std::string& name = "") const {
        return {archive(), journal_ || !name.empty() ? ProgressFile::Access::ReadWrite
                                                     : ProgressFile::Access::ReadOnly};
    }

    /// The store must have a journal.
    std::vector<InterruptedGame> interruptedGames() const {
        return journal_.value().interruptedGames();
    }
    Date today() const { return clock_().date; }

    /// Updates the game's record, or adds one. A finished game is never replaced by other moves.
    /// Throws std::runtime_error, and then leaves the game unchanged.
    Archive::Receipt save(LiveGame& live);

    /// Brings the journal up to date; call it after every change. Of several failures in a row,
    /// only the first throws std::runtime_error.
    void track(const LiveGame& live, AskedFor askedFor = {},
               const std::optional<Bookmark>& bookmark = std::nullopt);
    /// The tracked game's id in the journal. The game must be resumable.
    const std::string& trackedId() const { return journal_.value().id(); }
    bool isResumable() const { return journal_ && journal_->holdsGame() && !journalFailed_; }

    /// Removes the tracked game from the journal, because the players have left it on purpose.
    void forget();
    /// Stops tracking the game, and leaves it in the journal to be resumed.
    void setAside();
    /// Sets aside a finished game that nobody asked to keep, in place of the previous such game.
    void keepAsLastFinished(const LiveGame& live, AskedFor askedFor);
    /// Tracks an interrupted game in place of the tracked game, which is set aside.
    LiveGame resume(const InterruptedGame& game);

    JournalEntry entryFor(const LiveGame& live, AskedFor askedFor) const;

private:
    /// The canonical form of the path. It is empty if the path is, or if its folder is gone.
    Storage::Path resolved(const Storage::Path& file) const {
        return file.empty() ? file : ownArchive_.storage()->resolve(file);
    }

    Archive ownArchive_;
    std::optional<Archive> resumedArchive_;
    ResumedGames resumedGames_;
    std::optional<Journal> journal_;
    std::function<LocalTime()> clock_;
    /// The entry that was last written, so that an unchanged game is not written again.
    std::optional<JournalEntry> tracked_;
    bool journalFailed_ = false;
};

}  // namespace connect4
