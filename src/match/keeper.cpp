#include "match/keeper.hpp"

#include <stdexcept>
#include <utility>

namespace connect4 {
namespace {

SavedGame stamped(SavedGame saved, const LocalTime& now) {
    saved.date = now.date;
    saved.time = now.time;
    return saved;
}

}  // namespace

Keeper::Keeper(Archive archive, std::optional<Journal> journal, std::function<LocalTime()> clock)
    : archive_(std::move(archive)), journal_(std::move(journal)), clock_(std::move(clock)) {}

Archive::Receipt Keeper::save(Match& match) {
    std::optional<NumberedGame> earlier = match.origin();
    if (earlier && earlier->saved.game.isOver() && earlier->saved.game != match.game()) {
        earlier.reset();
    }
    // A game that hasn't changed keeps the date that finds it.
    const SavedGame saved = match.isSaved() ? match.record() : stamped(match.record(), clock_());
    const Archive::Receipt receipt = archive_.save(saved, earlier);
    match.setOrigin(NumberedGame{receipt.number, saved});
    return receipt;
}

void Keeper::track(const Match& match) {
    // Only looking at a saved game must not push an unsaved one out of the last ten.
    const bool safeAlready = match.isSaved() && (match.game().isOver() || !isResumable());
    if (match.game().moves().empty() || safeAlready) {
        forget();
        return;
    }
    Progress progress{match.record(), std::nullopt};
    if (match.origin()) {
        progress.origin = match.origin()->saved;
    }
    if (!journal_ || progress == tracked_) {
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

void Keeper::forget() {
    if (journal_) {
        journal_->discard();
    }
    tracked_.reset();
}

void Keeper::setAside() {
    if (journal_) {
        journal_->release();
    }
    tracked_.reset();
}

Match Keeper::resume(const InterruptedGame& game) {
    Journal journal(game.file.parent_path());
    const Progress progress = journal.adopt(game.file);
    journal_.emplace(std::move(journal));
    tracked_.reset();
    Match match(NumberedGame{0, progress.current});
    match.setOrigin(progress.origin ? std::optional(NumberedGame{0, *progress.origin})
                                    : std::nullopt);
    return match;
}

}  // namespace connect4
