// The referee's part in a turn: what is allowed, the moves, the searches that it waits for, and
// help.

#include "play/referee.hpp"

#include <cassert>
#include <utility>

#include "proof/tactics.hpp"

namespace connect4::play {

Referee::Referee(GameStore store, PlaySettings settings, bool hasBot)
    : store_(std::move(store)),
      hasBot_(hasBot),
      state_{.settings = settings},
      chosenSettings_(settings) {}

Events Referee::apply(const Command& command) {
    if (!state_.inPlay &&
        !isOneOf<PlaySettings, Start, Resume, Leave, Interrupt, NoteReview>(command)) {
        return {};
    }
    if (const std::optional<Refused> objection = objectionTo(command)) {
        return {*objection};
    }
    std::visit([this](const auto& which) { this->handle(which); }, command);
    return finishCommand();
}

std::optional<Refused> Referee::objectionTo(const Command& command) const {
    using enum Refused::Reason;
    if (isOneOf<Drop, AskHint>(command) && !state_.live.isPersonsTurn()) {
        return Refused{isOver() ? GameOver : NotYourTurn};
    }
    if (isOneOf<Undo>(command) && !state_.live.canUndo()) {
        return Refused{NothingToUndo};
    }
    if (isOneOf<Redo>(command) && !state_.live.canRedo()) {
        return Refused{NothingToRedo};
    }
    if (isOneOf<Rematch>(command) && !isOver()) {
        return Refused{GameNotOver};
    }
    const auto* const drop = std::get_if<Drop>(&command);
    return drop != nullptr ? objectionToColumn(game(), drop->column) : std::nullopt;
}

Events Referee::finishCommand() {
    if (state_.inPlay) {
        if (state_.showsVerdicts && state_.live.isPersonsTurn()) {
            state_.live.noteHelp();
        }
        updateJournal();
    }
    return std::exchange(events_, {});
}

void Referee::handle(const Drop& command) {
    // A column that the player has been warned of is played if they choose it again.
    const bool mayWarn = state_.settings.warns && turn_.warnedColumn != command.column;
    if (const auto threat = mayWarn ? avoidableLossAfter(game(), command.column) : std::nullopt) {
        turn_.warnedColumn = command.column;
        state_.live.noteHelp();
        events_.emplace_back(Warned{command.column, *threat});
    } else {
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

void Referee::positionChanged(Event event) {
    turn_ = {};
    ++ticket_;
    events_.push_back(std::move(event));
    if (isOver()) {
        events_.emplace_back(GameEnded{});
        updateStrength();
        turn_.saveIsDue = needsAutoSave();
    }
}

void Referee::concede(const Result& concession, GameEnded event) {
    state_.live.concede(concession, event.forfeit ? event.forfeit->reason : "");
    turn_ = {};
    turn_.saveIsDue = needsAutoSave();
    events_.emplace_back(std::move(event));
}

std::optional<Question> Referee::question() const {
    Question::Kind kind = Question::Kind::Analysis;
    if (turn_.outlookIsDue) {
        kind = Question::Kind::Outlook;
    } else if (state_.live.isComputersTurn()) {
        kind = Question::Kind::Move;
    } else if (turn_.hintIsDue) {
        kind = Question::Kind::Hint;
    } else if (turn_.analysis || !state_.showsVerdicts) {
        return std::nullopt;
    }
    return state_.inPlay && !isOver()
               ? std::optional(Question{ticket_, kind, game(), players(), gameNumber_})
               : std::nullopt;
}

void Referee::handle(const Answer& answer) {
    const std::optional<Question> asked = question();
    if (!asked || asked->ticket != answer.ticket) {
        return;
    }
    ++ticket_;
    if (const auto* const forfeit = std::get_if<Forfeit>(&answer.value)) {
        concede(Result::forfeitOf(game().turn()), {*forfeit});
    } else if (asked->kind == Question::Kind::Move) {
        assert(game().canPlay(std::get<int>(answer.value)));
        state_.live.play(std::get<int>(answer.value));
        positionChanged(DiscDropped{.byOther = true});
    } else if (asked->kind == Question::Kind::Analysis) {
        turn_.analysis = std::get<Analysis>(answer.value);
    } else if (asked->kind == Question::Kind::Hint) {
        turn_.hint = std::get<Hint>(answer.value);
        giveHintIfReady();
    } else {
        turn_.outlookIsDue = false;
        if (std::get<bool>(answer.value)) {
            events_.emplace_back(ProvenLost{});
        }
    }
}

void Referee::handle(const AskHint& /*command*/) {
    state_.live.noteHelp();
    turn_.hintStep = turn_.hintStep ? HintStep::after(*turn_.hintStep) : HintStep::Kind::Nudge;
    // A search for the hint that is already under way keeps its ticket.
    ticket_ += std::exchange(turn_.hintIsDue, true) ? 0 : 1;
    giveHintIfReady();
}

void Referee::giveHintIfReady() {
    if (turn_.hint && std::exchange(turn_.hintIsDue, false)) {
        events_.emplace_back(HintGiven{{*turn_.hint, *turn_.hintStep, isForAChild()}});
    }
}

void Referee::handle(const NoteHelp& /*command*/) {
    if (!isOver()) {
        state_.live.noteHelp();
    }
}

void Referee::handle(const NoteReview& command) {
    reviews_.push_back(command);
    if (command.isAbout(game(), players())) {
        handle(NoteHelp{});
    }
}

const Analysis* Referee::verdicts() const {
    return state_.showsVerdicts && turn_.analysis ? &*turn_.analysis : nullptr;
}

bool Referee::isForAChild() const {
    const std::optional<Side> side = players().onlyComputer();
    return state_.settings.warns || (side && players()[*side].level == 1);
}

}  // namespace connect4::play
