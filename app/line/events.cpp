// The text that the line game prints for each of the controller's events.

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "io/output.hpp"
#include "io/qr_code.hpp"
#include "line/line_game.hpp"
#include "wording/archive_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"
#include "wording/spoken_words.hpp"

namespace connect4::app {

class LineGame::EventPrinter {
public:
    EventPrinter(LineGame& game, std::string_view heading) : game_(game), heading_(heading) {}

    void operator()(const play::GameStarted& /*event*/) {
        if (!heading_.empty()) {
            console_.showParagraph(heading_);
        }
        if (std::exchange(game_.tipIsDue_, false) && !referee_.isOver()) {
            console_.showParagraph(tip());
        }
        if (!referee_.isOver() && referee_.score() != Score()) {
            showScore();
        }
        game_.showBoard();
    }

    void operator()(const play::ComputerSeated& /*event*/) {
        if (referee_.isOver()) {
            console_.say("The computer will play in the next game.");
        } else {
            console_.showParagraph(computerInWords(players_, position_.size()) + '\n');
        }
    }

    void operator()(const play::ProvenLost& /*event*/) {
        console_.say(
            "From here it is proven to win whatever you play. See how long you can hold out!");
    }

    void operator()(const play::DiscDropped& event) {
        if (console_.style().spoken) {
            showProse(console_, spokenLastMove(position_, players_));
            game_.boardIsDue_ = referee_.state().showsVerdicts && !referee_.isOver();
            return;
        }
        if (event.byOther) {
            console_.showParagraph(lastMoveInWords(position_, players_) + '\n');
        }
        game_.showBoard();
    }

    void operator()(const play::GameEnded& event) {
        game_.showBoardIfDue();
        if (event.forfeit) {
            console_.showParagraph(forfeitInWords(players_[position_.turn()].name, *event.forfeit) +
                                   '\n');
        }
        console_.showParagraph(console_.style().bold(announcement(referee_.result(), players_)) +
                               '\n');
        showScore();
    }

    void operator()(const play::Warned& event) {
        showStep(console_, illustrateWarning(event.threat, position_, players_), players_);
    }

    void operator()(const play::LevelFitted& event) {
        console_.showParagraph(levelChangeInWords(event) + '\n');
        const bool fellBelowLevel1 = event.next.tenths < 10 && event.before.tenths >= 10;
        if (fellBelowLevel1 && !referee_.state().settings.warns) {
            console_.say("Start with --warn to be warned of a move that would lose at once.");
        }
    }

    void operator()(const play::HintGiven& event) {
        const Step hint = illustrateHint(event.step, position_, players_);
        if (event.step.kind == HintStep::Kind::Reason) {
            showStep(console_, hint, players_);
            if (event.step.hint.proof && !event.step.isForAChild) {
                console_.say("Type explain to see it a disc at a time.");
            }
            return;
        }
        const bool isNudge = event.step.kind == HintStep::Kind::Nudge;
        // The hint names a column, and the classic board has no numbers to find it by.
        if (!isNudge && game_.layout_ == Layout::Classic && referee_.verdicts() == nullptr &&
            !console_.style().spoken) {
            console_.showParagraph(
                drawBoard(position_, players_, Layout::Labelled, console_.style()));
        }
        sayProse(console_,
                 hint.text + (isNudge ? " (hint again for the column)" : " (hint again for why)"));
    }

    void operator()(const play::Refused& event) {
        const bool isOver = event.reason == play::Refused::Reason::GameOver;
        console_.say(refusalInDialogue(event) +
                     (isOver ? " Type review to see what decided it." : ""));
    }

    void operator()(const play::SaveFailed& event) {
        warn(fmt::format("the game was not saved: {}\nThe game is not lost. To set it up again: {}",
                         event.reason, commandThatSetsUp(event.record)));
    }

    void operator()(const play::JournalFailed& event) {
        warn("if this game is interrupted, it can't be resumed: " + event.reason);
    }

    void operator()(const play::NotRemembered& event) {
        warn("the level can't be fitted: " + event.reason);
    }

    void operator()(const play::GameDiscarded& event) {
        // A script that has come to its end knows its own moves.
        if (onTerminal() || referee_.state().inPlay) {
            console_.say("That game was not saved. To get it back: " +
                         commandThatSetsUp(event.record));
        }
    }

    void operator()(const play::FriendNews& event) {
        using enum play::FriendNews::Kind;
        if (event.kind == Failed) {
            throw std::runtime_error(event.text);
        }
        // What a person has just typed needs no echo.
        const bool isEcho = event.isOwn && (event.kind == Said || event.kind == Declined);
        if (event.kind == Invited) {
            showInvitation(game_.controller_.remote()->invitations());
        } else if (!isEcho) {
            console_.showParagraph(newsInWords(event) + '\n');
        }
    }

    void operator()(const play::MovesRetraced& /*event*/) { game_.showBoard(); }
    void operator()(const play::Saved& event) { console_.say(saveConfirmation(event, program_)); }
    void operator()(const play::GameKept& /*event*/) { console_.say(howToResume(program_)); }
    void operator()(const play::CanRejoin& event) { console_.say(howToRejoin(event, program_)); }

private:
    std::string tip() const {
        if (console_.style().spoken) {
            return wrapped(fmt::format("{} Type help for more.", spokenHelp), Console::width());
        }
        if (const room::Client* const remote = game_.controller_.remote()) {
            return remote->isWatching()
                       ? "Type sit to take a seat while it is empty, or help for more.\n"
                       : "Type say and some words to chat, or help for more.\n";
        }
        return fmt::format(
            "Type help for commands, or computer to play it.{}\n",
            environmentValue("TERM") == "dumb" ? "" : " For full screen: connect4 tui");
    }

    void showInvitation(const std::vector<Invitation>& invitations) {
        const Style& style = console_.style();
        const bool drawsCode = style.lineDrawing && style.emphasis && !style.spoken &&
                               !invitations.front().isOnLoopback();
        console_.showParagraph(invitationInWords(invitations) +
                               (drawsCode ? qrCodeForTerminal(invitations.front().link()) : ""));
        console_.showParagraph("Waiting for your friend. Ctrl-C stops.\n");
    }

    /// A piped run plays only one game, so it has no tally to show.
    void showScore() {
        if (onTerminal()) {
            console_.showParagraph(scoreInWords(referee_.score(), players_) + '\n');
        }
    }

    std::string commandThatSetsUp(const SavedGame& record) const {
        return program_.command(optionsThatSetUp(record.game, record.players),
                                referee_.store().archive().path());
    }

    LineGame& game_;
    std::string_view heading_;
    Console& console_ = game_.console_;
    const Invocation& program_ = game_.invocation_;
    const play::Referee& referee_ = game_.referee();
    const Game& position_ = referee_.game();
    const Players& players_ = referee_.players();
};

void LineGame::show(const play::Events& events, std::string_view heading) {
    for (const play::Event& event : events) {
        std::visit(EventPrinter(*this, heading), event);
    }
}

}  // namespace connect4::app
