// The referee's part in keeping games from being lost: when a game is saved to the archive, and
// whether it stays in the journal when it is left.

#include <stdexcept>
#include <utility>

#include "play/referee.hpp"

namespace connect4::play {

Referee::Keeping Referee::keepingFor(Unsaved choice) const {
    if (choice != Unsaved::Keep || isOver()) {
        return Keeping::None;
    }
    // Someone whose game was saved automatically will still look for it under Resume.
    return state_.settings.autoSave ? Keeping::Always : Keeping::IfUnsaved;
}

void Referee::closeGame(Keeping keeping) {
    std::erase_if(state_.strandedGames, [this](LiveGame live) { return trySave(live); });
    if (!std::exchange(state_.inPlay, false)) {
        return;
    }
    // A finished game whose save has just failed isn't tried again.
    if (needsAutoSave() && (!isOver() || turn_.saveIsDue || !hasFailedSave_)) {
        handle(Save{});
    }
    const bool isUnsaved = !state_.live.isSaved();
    const bool isOwedSave = isUnsaved && hasFailedSave_;
    const bool keep = keeping == Keeping::Always || isOwedSave ||
                      (isUnsaved && (keeping == Keeping::IfUnsaved || staysInJournal_));
    state_.keptLastGame = std::exchange(isKeptByRoom_, false) || (keep && store_.isResumable());
    state_.discardedGame.reset();
    if (state_.keptLastGame) {
        events_.emplace_back(GameKept{});
    } else if (isOwedSave) {
        state_.strandedGames.push_back(state_.live);
    } else if (state_.live.hasUnsavedProgress()) {
        state_.discardedGame = state_.live.record();
        events_.emplace_back(GameDiscarded{*state_.discardedGame});
    }
    if (keep) {
        store_.setAside();
    } else if (isUnsaved && isOver()) {
        store_.keepAsLastFinished(state_.live, state_.settings.askedFor());
    } else {
        store_.forget();
    }
    scoreboard_.setScore(score());
}

void Referee::handle(const Save& /*command*/) {
    turn_.saveIsDue = false;
    hasFailedSave_ = !trySave(state_.live);
    updateJournal();
}

bool Referee::trySave(LiveGame& live) {
    try {
        const Archive::Receipt receipt = store_.save(live);
        state_.lastSave = Saved{live.record(), receipt, store_.archive().path()};
        state_.saveFailure.reset();
        events_.emplace_back(*state_.lastSave);
    } catch (const std::runtime_error& error) {
        state_.saveFailure = error.what();
        events_.emplace_back(SaveFailed{live.record(), error.what()});
    }
    return !state_.saveFailure;
}

bool Referee::needsAutoSave() const {
    // The record of a room's game must follow that game even if it is undone to the empty board.
    const bool isWorthSaving =
        !game().moves().empty() || isOver() || (players().remoteSide() && state_.live.origin());
    return state_.settings.autoSave && isWorthSaving && !state_.live.isSaved();
}

void Referee::updateJournal() {
    if (state_.bookmark) {
        state_.bookmark->hasEnded = hasEnded_;
        state_.bookmark->undone = state_.live.undone();
    }
    try {
        store_.track(state_.live, state_.settings.askedFor(), state_.bookmark);
    } catch (const std::runtime_error& error) {
        events_.emplace_back(JournalFailed{error.what()});
    }
}

}  // namespace connect4::play
