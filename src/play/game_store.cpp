#include "play/game_store.hpp"

#include <stdexcept>
#include <utility>

namespace connect4 {

SavedGame playedAt(SavedGame saved, const LocalTime& now) {
    saved.date = now.date;
    saved.time = now.time;
    return saved;
}

GameStore::GameStore(Archive archive, std::optional<Journal> journal,
                     std::function<LocalTime()> clock, ResumedGames resumedGames)
    : ownArchive_(std::move(archive)),
      resumedGames_(resumedGames),
      journal_(std::move(journal)),
      clock_(std::move(clock)) {}

Archive::Receipt GameStore::save(LiveGame& live) {
    SavedGame saved = live.record();
    std::optional<NumberedGame> earlier = live.origin();
    // A game that has not been played on keeps the date by which people look it up.
    if (!earlier || !earlier->saved.standsAs(saved)) {
        saved = playedAt(saved, clock_());
        // A finished record is replaced only where a guest claimed the game while the host was
        // away, and then went back to the room and played on.
        if (earlier && earlier->saved.result().isOver() && !live.players().remoteSide()) {
            earlier.reset();
        }
    }
    const Archive::Receipt receipt = archive().save(saved, earlier);
    live.setOrigin(NumberedGame{receipt.number, saved});
    return receipt;
}

JournalEntry GameStore::entryFor(const LiveGame& live, AskedFor askedFor) const {
    std::error_code ignored;  // The path is left empty if the working folder is gone.
    return {live.record(), live.origin() ? std::optional(live.origin()->saved) : std::nullopt,
            std::filesystem::absolute(archive().path(), ignored), std::nullopt, askedFor};
}

void GameStore::track(const LiveGame& live, AskedFor askedFor,
                      const std::optional<Bookmark>& bookmark) {
    // A saved game that is only looked at leaves nothing to resume.
    const bool isSafeAlready = live.isSaved() && (live.isOver() || !isResumable());
    // A friend's game is kept by its room.
    const bool isWorthKeeping =
        !live.players().remoteSide() && !live.game().moves().empty() && !isSafeAlready;
    if (!isWorthKeeping && !bookmark) {
        forget();
        return;
    }
    if (!journal_) {
        return;
    }
    JournalEntry entry = entryFor(live, askedFor);
    entry.bookmark = bookmark;
    if (entry == tracked_) {
        return;
    }
    tracked_ = entry;
    entry.current = live.isSaved() ? entry.current : playedAt(entry.current, clock_());
    try {
        journal_->write(entry);
        journalFailed_ = false;
    } catch (const std::runtime_error&) {
        if (!std::exchange(journalFailed_, true)) {
            throw;
        }
    }
}

void GameStore::forget() {
    if (journal_) {
        journal_->discard();
    }
    tracked_.reset();
}

void GameStore::setAside() {
    if (journal_) {
        journal_->release();
    }
    tracked_.reset();
}

void GameStore::keepAsLastFinished(const LiveGame& live, AskedFor askedFor) {
    JournalEntry entry = entryFor(live, askedFor);
    entry.current = playedAt(entry.current, clock_());
    try {
        journal_ ? journal_->keepAsLastFinished(entry) : void();
        tracked_.reset();
    } catch (const std::runtime_error&) {
        setAside();  // The game then stays in the file that it has, if any.
    }
}

void GameStore::takeArchiveOf(const JournalEntry& entry) {
    returnToOwnArchive();
    // A game whose own archive's folder is gone is better saved in ours than nowhere.
    const Storage::Path itsFile = resolved(entry.archive);
    if (resumedGames_ == ResumedGames::KeepTheirArchive && !itsFile.empty() &&
        itsFile != resolved(ownArchive_.path())) {
        resumedArchive_ = ownArchive_.elsewhere(entry.archive);
    }
}

LiveGame GameStore::resume(const InterruptedGame& game) {
    Journal journal(game.file.parent_path(), ownArchive_.storage());
    const JournalEntry entry = journal.adopt(game.file);
    journal_.emplace(std::move(journal));
    tracked_.reset();
    takeArchiveOf(entry);
    const Storage::Path itsFile = resolved(entry.archive);
    LiveGame live(NumberedGame{0, entry.current});
    // If the game is to be saved to another archive than its own, it has no record there yet.
    const bool sameFile =
        entry.archive.empty() || (!itsFile.empty() && itsFile == resolved(archive().path()));
    // But a finished game that was saved is done with, and must not be saved again automatically.
    const bool isDone = live.isOver() && entry.origin == entry.current;
    live.setOrigin(entry.origin && (sameFile || isDone)
                       ? std::optional(NumberedGame{0, *entry.origin})
                       : std::nullopt);
    if (entry.bookmark) {
        // The page resumes its game for every request, and a request that only reads must not
        // write.
        tracked_ = entryFor(live, entry.askedFor);
        tracked_->bookmark = entry.bookmark;
    }
    return live;
}

}  // namespace connect4
