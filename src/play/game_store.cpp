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

}  // namespace

GameStore::GameStore(Archive archive, std::optional<Journal> journal,
                     std::function<LocalTime()> clock, ResumedGames resumedGames)
    : ownArchive_(std::move(archive)),
      resumedGames_(resumedGames),
      journal_(std::move(journal)),
      clock_(std::move(clock)) {}

Archive::Receipt GameStore::save(Match& match) {
    std::optional<NumberedGame> earlier = match.origin();
    if (earlier && earlier->saved.result().isOver() &&
        (earlier->saved.game != match.game() || earlier->saved.result() != match.result())) {
        earlier.reset();
    }
    // A game that hasn't changed keeps the date that finds it.
    const SavedGame saved = match.isSaved() ? match.record() : stamped(match.record(), clock_());
    const Archive::Receipt receipt = archive().save(saved, earlier);
    match.setOrigin(NumberedGame{receipt.number, saved});
    return receipt;
}

void GameStore::track(const Match& match) {
    // Only looking at a saved game must not push an unsaved one out of the last ten.
    const bool safeAlready = match.isSaved() && (match.isOver() || !isResumable());
    // A guest comes back by the invitation, and a host must honour that even before the first move.
    const bool isWorthKeeping = match.players().remoteSide()
                                    ? hosting_.has_value()
                                    : !match.game().moves().empty() && !safeAlready;
    if (!isWorthKeeping) {
        forget();
        return;
    }
    if (!journal_) {
        return;
    }
    Progress progress{match.record(), std::nullopt, fullPath(archive()), hosting_};
    if (match.origin()) {
        progress.origin = match.origin()->saved;
    }
    if (progress == tracked_) {
        return;
    }
    tracked_ = progress;
    progress.current = stamped(progress.current, clock_());
    try {
        journal_->write(progress);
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

Match GameStore::resume(const InterruptedGame& game) {
    Journal journal(game.file.parent_path());
    const Progress progress = journal.adopt(game.file);
    journal_.emplace(std::move(journal));
    tracked_.reset();
    hosting_ = progress.hosting;
    returnToOwnArchive();
    // A game whose folder is gone, or never was, is better saved here than nowhere.
    std::error_code ignored;
    if (resumedGames_ == ResumedGames::KeepTheirArchive &&
        progress.archive != fullPath(ownArchive_) &&
        is_directory(progress.archive.parent_path(), ignored)) {
        resumedArchive_ = ownArchive_.elsewhere(progress.archive);
    }
    Match match(NumberedGame{0, progress.current});
    // In another file than its own, it has not been saved yet.
    const bool sameFile = progress.archive.empty() || progress.archive == fullPath(archive()) ||
                          equivalent(progress.archive, archive().path(), ignored);
    match.setOrigin(progress.origin && sameFile ? std::optional(NumberedGame{0, *progress.origin})
                                                : std::nullopt);
    return match;
}

}  // namespace connect4
