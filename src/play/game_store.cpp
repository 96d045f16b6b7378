#include "play/game_store.hpp"

#include <stdexcept>
#include <utility>

namespace connect4 {
namespace {

SavedGame stamped(SavedGame saved, const LocalTime& now) {
    saved.date = now.date;
    saved.time = now.time;
    return saved;
}

/// Empty if the working folder is gone.
std::filesystem::path fullPath(const Archive& archive) {
    std::error_code ignored;
    return std::filesystem::absolute(archive.path(), ignored);
}

bool hasMovesAndResultOfOrigin(const LiveGame& live) {
    const std::optional<NumberedGame>& earlier = live.origin();
    return earlier && earlier->saved.game == live.game() &&
           earlier->saved.result() == live.result();
}

/// A finished game is never replaced by other moves, except where a guest claimed it alone and then
/// went back to its room.
std::optional<NumberedGame> recordToReplace(const LiveGame& live) {
    const std::optional<NumberedGame>& earlier = live.origin();
    const bool isAnotherGame =
        earlier && earlier->saved.result().isOver() && !hasMovesAndResultOfOrigin(live);
    return isAnotherGame && !live.players().remoteSide() ? std::nullopt : earlier;
}

}  // namespace

GameStore::GameStore(Archive archive, std::optional<Journal> journal,
                     std::function<LocalTime()> clock, ResumedGames resumedGames)
    : ownArchive_(std::move(archive)),
      resumedGames_(resumedGames),
      journal_(std::move(journal)),
      clock_(std::move(clock)) {}

Archive::Receipt GameStore::save(LiveGame& live) {
    // A game that has not been played on keeps the date that finds it.
    const SavedGame saved =
        hasMovesAndResultOfOrigin(live) ? live.record() : stamped(live.record(), clock_());
    const Archive::Receipt receipt = archive().save(saved, recordToReplace(live));
    live.setOrigin(NumberedGame{receipt.number, saved});
    return receipt;
}

JournalEntry GameStore::entryFor(const LiveGame& live, AskedFor askedFor) const {
    return {live.record(), live.origin() ? std::optional(live.origin()->saved) : std::nullopt,
            fullPath(archive()), std::nullopt, askedFor};
}

void GameStore::track(const LiveGame& live, AskedFor askedFor,
                      const std::optional<Bookmark>& bookmark) {
    // A saved game that is only looked at leaves nothing to resume.
    const bool safeAlready = live.isSaved() && (live.isOver() || !isResumable());
    // A friend's game is kept by its room.
    const bool isWorthKeeping =
        !live.players().remoteSide() && !live.game().moves().empty() && !safeAlready;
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
    entry.current = live.isSaved() ? entry.current : stamped(entry.current, clock_());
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
    entry.current = stamped(entry.current, clock_());
    try {
        journal_ ? journal_->keepAsLastFinished(entry) : void();
        tracked_.reset();
    } catch (const std::runtime_error&) {
        setAside();  // The game then stays in the file that it has, if any.
    }
}

void GameStore::takeArchiveOf(const JournalEntry& entry) {
    returnToOwnArchive();
    // A game whose folder is gone, or never was, is better saved here than nowhere.
    Storage& storage = *ownArchive_.storage();
    const Storage::Path itsFile = entry.archive.empty() ? "" : storage.resolve(entry.archive);
    if (resumedGames_ == ResumedGames::KeepTheirArchive && !itsFile.empty() &&
        itsFile != storage.resolve(ownArchive_.path())) {
        resumedArchive_ = ownArchive_.elsewhere(entry.archive);
    }
}

LiveGame GameStore::resume(const InterruptedGame& game) {
    Journal journal(game.file.parent_path(), ownArchive_.storage());
    const JournalEntry entry = journal.adopt(game.file);
    journal_.emplace(std::move(journal));
    tracked_.reset();
    takeArchiveOf(entry);
    Storage& storage = *ownArchive_.storage();
    const Storage::Path itsFile = entry.archive.empty() ? "" : storage.resolve(entry.archive);
    LiveGame live(NumberedGame{0, entry.current});
    // In another file than its own, it has not been saved yet.
    const bool sameFile =
        entry.archive.empty() || (!itsFile.empty() && itsFile == storage.resolve(archive().path()));
    // One that is over and was saved is done with, so it must not be saved here unasked.
    const bool isDone = live.isOver() && entry.origin == entry.current;
    live.setOrigin(entry.origin && (sameFile || isDone)
                       ? std::optional(NumberedGame{0, *entry.origin})
                       : std::nullopt);
    if (entry.bookmark) {
        // Such a game is resumed for every request, and one that only looks must write nothing.
        tracked_ = entryFor(live, entry.askedFor);
        tracked_->bookmark = entry.bookmark;
    }
    return live;
}

}  // namespace connect4
