// How the referee goes from one game to the next, and carries the tally along.

#include <algorithm>
#include <utility>

#include "play/referee.hpp"

namespace connect4::play {

void Referee::handle(const Start& command) {
    LiveGame live = command.live;
    Players seated = live.players();
    if (hasBot_ && live.origin()) {
        seated.reseatBots();
    }
    // A game that is set up from a friend's game is played at this keyboard.
    while (const std::optional<Side> side = seated.remoteSide()) {
        seated[*side].seat = Seat::Here;
    }
    live.setPlayers(seated);

    const LiveGame& previous = state_.live;
    const bool reloads = live.origin() && previous.origin() &&
                         live.origin()->saved == previous.origin()->saved && !isOver();
    const bool wasInPlay = state_.inPlay;
    closeGame(command.present == Unsaved::Keep ? Keeping::IfUnsaved : Keeping::None);
    // Two players without names are known by their colours, so their wins follow the colours.
    if (previous.players().coloursAreSwapped != seated.coloursAreSwapped) {
        scoreboard_.swapSeats();
    }
    // Reloading a game must not be a free undo, nor hide help that was taken since its save.
    const bool hidesHelp =
        reloads && (previous.game() != live.game() || previous.record().assisted);
    const bool isSetUp = !live.origin() && !live.game().moves().empty();
    if (reloads && wasInPlay && previous.isSaved()) {
        live = previous;  // Closing the game may just have saved later moves than `command` has.
    } else if (hidesHelp || isSetUp) {
        live.noteHelp();
    }
    state_.showsVerdicts = false;
    if (!live.origin()) {
        fitLevel(live);
    }
    openGame(std::move(live), command.bookmark);
}

void Referee::handle(const Resume& command) {
    closeGame(Keeping::IfUnsaved);
    state_.showsVerdicts = false;
    LiveGame live = store_.resume(command.game);
    if (Players seated = live.players(); hasBot_ && seated.reseatBots()) {
        live.setPlayers(seated);
    }
    takeOptionsOf(command.game);
    openGame(std::move(live), command.bookmark);
    turn_.isAsResumed = true;
    staysInJournal_ = isOver() && !command.game.isLastFinished();
}

void Referee::takeOptionsOf(const JournalEntry& entry) {
    store_.takeArchiveOf(entry);
    state_.settings.autoSave = chosenSettings_.autoSave || entry.askedFor.autoSave;
    state_.settings.warns = chosenSettings_.warns || entry.askedFor.warns;
}

void Referee::handle(const Restart& command) {
    closeGame(keepingFor(command.present));
    state_.live.restart();
    fitLevel(state_.live);
    openGame(state_.live);
}

void Referee::handle(const Rematch& /*command*/) {
    closeGame(Keeping::None);
    scoreboard_.swapSeats();
    state_.live.rematch(state_.settings.colours);
    fitLevel(state_.live);
    openGame(state_.live);
}

void Referee::handle(const Leave& command) {
    closeGame(keepingFor(command.present));
    store_.returnToOwnArchive();
    state_.settings = chosenSettings_;
    state_.showsVerdicts = false;
}

void Referee::handle(const Interrupt& /*command*/) {
    // A resumed game that was only looked at is not saved by its own options. It stays as it was.
    if (turn_.isAsResumed && store_.isResumable()) {
        state_.settings = chosenSettings_;
    }
    closeGame(Keeping::Always);
}

void Referee::openGame(LiveGame live, std::optional<Bookmark> bookmark) {
    state_.live = std::move(live);
    state_.inPlay = true;
    ++gameNumber_;
    hasEnded_ = isOver() || (bookmark && bookmark->hasEnded);
    hasFailedSave_ = false;
    staysInJournal_ = false;
    scoreboard_.seat(players());
    if (bookmark) {
        scoreboard_.setScore(bookmark->tally.value_or(Score()));
        state_.live.setUndone(bookmark->undone);
    }
    state_.bookmark = std::move(bookmark);
    if (std::ranges::any_of(reviews_, [&](const NoteReview& review) {
            return review.isAbout(game(), players());
        })) {
        handle(NoteHelp{});
    }
    positionChanged(GameStarted{});
    if (!isOver() && players().onlyComputer()) {
        introduceComputer();
    }
}

Score Referee::score() const {
    // A finished game that is resumed after another game may have been counted when it was left.
    return turn_.isAsResumed && gameNumber_ > 1 ? scoreboard_.score()
                                                : scoreboard_.score().after(result());
}

}  // namespace connect4::play
