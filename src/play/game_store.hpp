#pragma once

#include <functional>
#include <optional>
#include <string>

#include "archive/archive.hpp"
#include "archive/journal.hpp"
#include "archive/progress_file.hpp"
#include "play/live_game.hpp"

namespace connect4 {

/// Keeps games from being lost: in the archive when asked, and in the journal at every move.
class GameStore {
public:
    /// Which file a resumed game is saved to: the one that it was played with, or this store's.
    enum class ResumedGames { KeepTheirArchive, UseOurs };

    /// With no journal, an interrupted game can't be resumed.
    GameStore(Archive archive, std::optional<Journal> journal, std::function<LocalTime()> clock,
              ResumedGames resumedGames = ResumedGames::KeepTheirArchive);

    /// After a resume, that game's, until returnToOwnArchive().
    const Archive& archive() const { return resumedArchive_ ? *resumedArchive_ : ownArchive_; }
    void returnToOwnArchive() { resumedArchive_.reset(); }

    /// A store with no journal is a script's, which must give a player's name to be remembered.
    ProgressFile progressFile(const std::string& name = "") const {
        return {archive(), journal_ || !name.empty() ? ProgressFile::Access::ReadWrite
                                                     : ProgressFile::Access::ReadOnly};
    }

    /// There must be a journal.
    std::vector<InterruptedGame> interruptedGames() const {
        return journal_.value().interruptedGames();
    }
    Date today() const { return clock_().date; }

    /// Updates the game's record, or adds one. A finished game is never replaced by other moves.
    /// Throws std::runtime_error, and then the game is as it was.
    Archive::Receipt save(LiveGame& live);

    /// Brings the journal up to date; call it after every change. Throws std::runtime_error the
    /// first time in a row that it fails.
    void track(const LiveGame& live, AskedFor askedFor = {},
               const std::optional<Bookmark>& bookmark = std::nullopt);
    /// The id under which the journal has the tracked game. It must be resumable.
    const std::string& trackedId() const { return journal_.value().id(); }

    bool isResumable() const { return journal_ && journal_->holdsGame() && !journalFailed_; }

    /// The players have left the tracked game on purpose.
    void forget();

    /// Leaves the tracked game to be resumed.
    void setAside();

    /// The same for a finished game that nobody asked to keep: only the latest of those stays.
    void keepAsLastFinished(const LiveGame& live, AskedFor askedFor);

    /// Takes over an interrupted game in place of the tracked game, which is set aside.
    LiveGame resume(const InterruptedGame& game);
    /// Until returnToOwnArchive(), games are saved where that one belongs.
    void takeArchiveOf(const JournalEntry& entry);
    JournalEntry entryFor(const LiveGame& live, AskedFor askedFor) const;

private:
    Archive ownArchive_;
    std::optional<Archive> resumedArchive_;
    ResumedGames resumedGames_;
    std::optional<Journal> journal_;
    std::function<LocalTime()> clock_;
    std::optional<JournalEntry> tracked_;
    bool journalFailed_ = false;
};

}  // namespace connect4
