#include "play/referee.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>
#include <utility>

#include "play/auto_level.hpp"
#include "players/level.hpp"
#include "proof/tactics.hpp"

namespace connect4::play {

using Reason = Refused::Reason;

Referee::Referee(GameStore store, PlaySettings settings, bool hasBot)
    : store_(std::move(store)), hasBot_(hasBot), state_{.settings = settings}, chosen_(settings) {}

Events Referee::apply(const Command& command) {
    if (!state_.inPlay &&
        !isOneOf<PlaySettings, Start, Resume, Leave, Interrupt, NoteReview>(command)) {
        return {};
    }
    if (const std::optional<Refused> objection = objectionTo(command)) {
        return {*objection};
    }
    std::visit([this](const auto& which) { this->handle(which); }, command);
    return settle();
}

std::optional<Refused> Referee::objectionTo(const Command& command) const {
    const LiveGame& live = state_.live;
    if (isOneOf<Drop, AskHint>(command) && !live.isPersonsTurn()) {
        return Refused{isOver() ? Reason::GameOver : Reason::NotYourTurn};
    }
    if (const auto* const drop = std::get_if<Drop>(&command)) {
        return objectionToColumn(game(), drop->column);
    }
    if (isOneOf<Undo>(command) && !live.canUndo()) {
        return Refused{Reason::NothingToUndo};
    }
    if (isOneOf<Redo>(command) && !live.canRedo()) {
        return Refused{Reason::NothingToRedo};
    }
    if (isOneOf<Rematch>(command) && !isOver()) {
        return Refused{Reason::GameNotOver};
    }
    return std::nullopt;
}

Events Referee::settle() {
    if (state_.inPlay) {
        if (state_.showsVerdicts && state_.live.isPersonsTurn()) {
            state_.live.noteHelp();
        }
        updateJournal();
    }
    return std::exchange(events_, {});
}

std::optional<Question> Referee::question() const {
    const auto ask = [&](Question::Kind kind) {
        return Question{ticket_, kind, game(), players(), gameNumber_};
    };
    if (!state_.inPlay || isOver()) {
        return std::nullopt;
    }
    if (turn_.outlookIsDue) {
        return ask(Question::Kind::Outlook);
    }
    if (state_.live.isComputersTurn()) {
        return ask(Question::Kind::Move);
    }
    if (turn_.hintIsDue) {
        return ask(Question::Kind::Hint);
    }
    if (!turn_.analysis && state_.showsVerdicts) {
        return ask(Question::Kind::Analysis);
    }
    return std::nullopt;
}

Score Referee::score() const {
    return turn_.isAsResumed && gameNumber_ > 1 ? scoreboard_.score()
                                                : scoreboard_.score().after(result());
}

bool Referee::isForAChild() const {
    const std::optional<Side> side = players().onlyComputer();
    return state_.settings.warns || (side && players()[*side].level == 1);
}

const Analysis* Referee::verdicts() const {
    return state_.showsVerdicts && turn_.analysis ? &*turn_.analysis : nullptr;
}

// Coming and going.

void Referee::handle(const Start& command) {
    LiveGame live = command.live.origin() ? withBotReseated(command.live) : command.live;
    const LiveGame& present = state_.live;
    const bool reloads = live.origin() && present.origin() &&
                         live.origin()->saved == present.origin()->saved && !isOver();
    const bool wasInPlay = state_.inPlay;
    closeGame(command.present == Unsaved::Keep ? Keeping::IfUnsaved : Keeping::None);
    // Two who have no names are known by their colours.
    if (present.players().coloursAreSwapped != live.players().coloursAreSwapped) {
        scoreboard_.swapSeats();
    }
    if (reloads && wasInPlay && present.isSaved()) {
        live = present;  // Closing the game may just have saved later moves than `command` has.
    } else if (reloads) {
        const bool takesMovesBack = present.game() != live.game();
        if (takesMovesBack || present.record().assisted) {
            live.noteHelp();
        }
    } else if (!live.origin() && !live.game().moves().empty()) {
        live.noteHelp();  // Starting from a given position counts as help.
    }
    state_.showsVerdicts = false;
    if (!live.origin()) {
        fitComputer(live);
    }
    openGame(std::move(live), command.bookmark);
}

void Referee::handle(const Resume& command) {
    closeGame(Keeping::IfUnsaved);
    state_.showsVerdicts = false;
    const LiveGame live = withBotReseated(store_.resume(command.game));
    takeOptionsOf(command.game);
    openGame(live, command.bookmark);
    turn_.isAsResumed = true;
    staysInJournal_ = isOver() && !command.game.isLastFinished();
}

void Referee::takeOptionsOf(const JournalEntry& entry) {
    store_.takeArchiveOf(entry);
    state_.settings.autoSave = chosen_.autoSave || entry.askedFor.autoSave;
    state_.settings.warns = chosen_.warns || entry.askedFor.warns;
}

void Referee::handle(const Restart& command) {
    closeGame(keepingFor(command.present));
    state_.live.restart();
    fitComputer(state_.live);
    openGame(state_.live);
}

void Referee::handle(const Rematch& /*command*/) {
    closeGame(Keeping::None);
    scoreboard_.swapSeats();
    state_.live.rematch(state_.settings.colours);
    fitComputer(state_.live);
    openGame(state_.live);
}

void Referee::handle(const Leave& command) {
    closeGame(keepingFor(command.present));
    store_.returnToOwnArchive();
    state_.settings = chosen_;
    state_.showsVerdicts = false;
}

void Referee::handle(const Interrupt& /*command*/) {
    // Only looking at an interrupted game writes nothing: it is kept just as it was.
    state_.settings = turn_.isAsResumed && store_.isResumable() ? chosen_ : state_.settings;
    closeGame(Keeping::Always);
}

Referee::Keeping Referee::keepingFor(Unsaved choice) const {
    if (choice != Unsaved::Keep || isOver()) {
        return Keeping::None;
    }
    // Someone who did not ask for this save will look for the game under Resume.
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
        store_.keepAsLastFinished(state_.live, askedFor());
    } else {
        store_.forget();
    }
    scoreboard_.setScore(score());
}

LiveGame Referee::withBotReseated(LiveGame live) const {
    if (Players seated = live.players(); hasBot_ && seated.reseatBots()) {
        live.setPlayers(seated);
    }
    return live;
}

void Referee::openGame(LiveGame live, std::optional<Bookmark> bookmark) {
    state_.live = std::move(live);
    state_.inPlay = true;
    ++gameNumber_;
    hasEnded_ = isOver();
    hasFailedSave_ = false;
    staysInJournal_ = false;
    scoreboard_.seat(players());
    state_.bookmark = std::move(bookmark);
    if (state_.bookmark) {
        hasEnded_ = hasEnded_ || state_.bookmark->hasEnded;
        scoreboard_.setScore(state_.bookmark->tally.value_or(Score()));
        state_.live.setUndone(state_.bookmark->undone);
    }
    for (const NoteReview& reviewed : reviewed_) {
        noteIfReviewed(reviewed);
    }
    positionChanged(GameStarted{});
    if (!isOver() && players().onlyComputer()) {
        introduceComputer();
    }
}

// The seats.

void Referee::handle(const CallComputer& command) {
    const bool wasFitted = fittedSide(players()).has_value();
    state_.live.callComputer(command.level);
    if (!wasFitted) {
        fitComputer(state_.live);
    }
    scoreboard_.seat(players());
    introduceComputer();
}

void Referee::introduceComputer() {
    events_.emplace_back(ComputerSeated{});
    const std::optional<Side> side = players().onlyComputer();
    turn_.outlookIsDue = side && players()[*side].level == perfectLevel && !players()[*side].fitted;
    ++ticket_;
}

void Referee::fitComputer(LiveGame& live) {
    try {
        if (fittedSide(live.players())) {
            fitLevel(live, store_);
        }
    } catch (const std::runtime_error& error) {
        events_.emplace_back(NotRemembered{error.what()});
    }
}

void Referee::rememberOutcome() {
    try {
        if (const std::optional<Side> side = fittedSide(players());
            !std::exchange(hasEnded_, true) && side) {
            events_.emplace_back(
                LevelFitted{*players()[*side].fitted, rememberResult(state_.live, store_)});
        }
    } catch (const std::runtime_error& error) {
        events_.emplace_back(NotRemembered{error.what()});
    }
}

void Referee::handle(const Rename& command) {
    assert(command.players.first.level == players().first.level &&
           command.players.second.level == players().second.level);
    state_.live.setPlayers(command.players);
    scoreboard_.rename(players());
    if (state_.bookmark) {
        // A bookmark's tally belongs to the game, whatever its players are called.
        scoreboard_.setScore(state_.bookmark->tally.value_or(Score()));
    }
}

// Moves.

void Referee::handle(const Drop& command) {
    if (!warnOnceOf(command.column)) {
        state_.live.play(command.column);
        positionChanged(DiscDropped{});
    }
}

void Referee::handle(const Undo& /*command*/) {
    state_.live.undo();
    positionChanged(MovesRetraced{});
}

void Referee::handle(const Redo& /*command*/) {
    state_.live.redo();
    positionChanged(MovesRetraced{});
}

void Referee::concede(const Result& concession, GameEnded event) {
    state_.live.concede(concession, event.forfeit ? event.forfeit->reason : "");
    turn_ = {};
    turn_.saveIsDue = needsAutoSave();
    events_.emplace_back(std::move(event));
}

void Referee::handle(const Answer& answer) {
    const std::optional<Question> asked = question();
    if (!asked || asked->ticket != answer.ticket) {
        return;
    }
    ++ticket_;
    if (const auto* const forfeit = std::get_if<Forfeit>(&answer.value)) {
        concede(Result::forfeitOf(game().turn()), {*forfeit});
        return;
    }
    switch (asked->kind) {
    case Question::Kind::Move:
        assert(game().canPlay(std::get<int>(answer.value)));
        state_.live.play(std::get<int>(answer.value));
        positionChanged(DiscDropped{.byOther = true});
        break;
    case Question::Kind::Analysis:
        turn_.analysis = std::get<Analysis>(answer.value);
        break;
    case Question::Kind::Hint:
        turn_.hint = std::get<Hint>(answer.value);
        giveHintIfReady();
        break;
    case Question::Kind::Outlook:
        turn_.outlookIsDue = false;
        if (std::get<bool>(answer.value)) {
            events_.emplace_back(ProvenLost{});
        }
    }
}

void Referee::positionChanged(Event event) {
    turn_ = {};
    ++ticket_;
    events_.push_back(std::move(event));
    if (isOver()) {
        events_.emplace_back(GameEnded{});
        rememberOutcome();
        turn_.saveIsDue = needsAutoSave();
    }
}

// Help.

bool Referee::warnOnceOf(int column) {
    if (!state_.settings.warns || turn_.warnedColumn == column) {
        return false;
    }
    const std::optional<Cell> threat = avoidableLossAfter(game(), column);
    if (threat) {
        turn_.warnedColumn = column;
        state_.live.noteHelp();
        events_.emplace_back(Warned{column, *threat});
    }
    return threat.has_value();
}

void Referee::handle(const AskHint& /*command*/) {
    state_.live.noteHelp();
    turn_.hintStep = turn_.hintStep ? HintStep::after(*turn_.hintStep) : HintStep::Kind::Nudge;
    ticket_ += std::exchange(turn_.hintIsDue, true) ? 0 : 1;
    giveHintIfReady();
}

void Referee::giveHintIfReady() {
    if (turn_.hint && std::exchange(turn_.hintIsDue, false)) {
        events_.emplace_back(HintGiven{{*turn_.hint, *turn_.hintStep, isForAChild()}});
    }
}

void Referee::handle(const ShowVerdicts& command) {
    state_.showsVerdicts = command.on;
}

void Referee::handle(const NoteHelp& /*command*/) {
    if (!isOver()) {
        state_.live.noteHelp();
    }
}

void Referee::handle(const NoteReview& command) {
    reviewed_.push_back(command);
    noteIfReviewed(command);
}

void Referee::noteIfReviewed(const NoteReview& reviewed) {
    // It is the same game if it has the same players, and one is the start of the other.
    const int shared = std::min(reviewed.game.moveCount(), game().moveCount());
    if (shared > 0 && !isOver() && reviewed.players == players() &&
        reviewed.game.upTo(shared) == game().upTo(shared)) {
        state_.live.noteHelp();
    }
}

// Keeping.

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
    // A record must follow its game even back to the empty board.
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
        store_.track(state_.live, askedFor(), state_.bookmark);
    } catch (const std::runtime_error& error) {
        events_.emplace_back(JournalFailed{error.what()});
    }
}

}  // namespace connect4::play
