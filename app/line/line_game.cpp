#include "line/line_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "io/output.hpp"
#include "io/qr_code.hpp"
#include "io/worker.hpp"
#include "line/commands.hpp"
#include "line/explaining.hpp"
#include "line/friend_dialogue.hpp"
#include "line/speaking.hpp"
#include "text/unicode.hpp"
#include "wording/archive_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"
#include "wording/spoken_words.hpp"

namespace connect4::app {

LineGame::LineGame(Console& console, Layout layout, play::Referee referee,
                   std::unique_ptr<room::Network> network, play::Thinker thinker,
                   Invocation invocation)
    : console_(console),
      layout_(layout),
      controller_(std::move(referee), std::move(network)),
      thinker_(std::move(thinker)),
      invocation_(std::move(invocation)) {}

void LineGame::run(const play::Command& opening, std::string heading) {
    catchEndingSignals();
    try {
        send(opening, std::move(heading));
        if (controller_.remote() != nullptr) {
            // A friend is heard at every prompt, such as that of a review.
            console_.setAside([this] { return controller_.hasNotes(); }, [this] { showNotes(); });
        }
        playUntilLeft();
    } catch (const InputEnded&) {
        // At the offer after a game, Ctrl-D is one more way to quit.
        if (referee_.isOver() && inputIsTerminal()) {
            send(play::Leave{});
        } else {
            interrupt("The input ended before the game did.\n");
        }
    } catch (...) {
        // The line may hold a prompt, or the terminal's "^C".
        interrupt(referee_.state().inPlay ? "\n" : "");
        throw;
    }
}

void LineGame::showNotes() {
    const play::Events events = controller_.takeNotes();
    show(events);
    const auto wantsAnswer = [](const play::Event& event) {
        using enum play::FriendNews::Kind;
        const auto* const news = std::get_if<play::FriendNews>(&event);
        return news != nullptr && !news->isOwn &&
               (news->kind == Said || news->kind == AsksToPlayAgain);
    };
    if (std::ranges::any_of(events, wantsAnswer)) {
        console_.say("To answer, go back to the game with Enter.");
    }
}

void LineGame::playUntilLeft() {
    FriendDialogue withFriend(*this);
    while (referee_.state().inPlay || controller_.remote() != nullptr) {
        const std::optional<play::Question> question = referee_.question();
        if (!question || question->kind == play::Question::Kind::Move) {
            showBoardIfDue();
        }
        if (question) {
            send(waitFor(
                [&](const std::stop_token& stop) { return thinker_.answer(*question, stop); }));
        } else if (referee_.saveIsDue()) {
            send(play::Save{});
        } else if (controller_.remote() != nullptr) {
            withFriend.step();
        } else if (!referee_.isOver()) {
            console_.startParagraph();
            if (referee_.state().settings.warns && onTerminal()) {
                discardTypedAhead();
            }
            takeTurn(*this, console_.ask(turnPrompt()));
        } else if (onTerminal()) {
            console_.startParagraph();
            takeOffer(*this,
                      console_.ask("What next: save, review, play again, load or quit? [quit] "));
        } else {
            send(play::Leave{});
        }
    }
}

std::string LineGame::turnPrompt() const {
    const Side side = referee_.game().turn();
    const Player& player = referee_.players()[side];
    return columnPrompt(player,
                        console_.style().paint(player.symbol, referee_.players().colourOf(side)),
                        referee_.game().size());
}

void LineGame::interrupt(std::string_view explanation) {
    const auto ifPossible = [](auto action) {
        try {
            action();
        } catch (const OutputError&) {
            return;
        }
    };
    ifPossible([&] { print(explanation); });
    ifPossible([&] { send(play::Interrupt{}); });
}

void LineGame::send(const play::Command& command, std::string heading) {
    heading_ = std::move(heading);
    show(controller_.apply(command));
}

void LineGame::toggleLabels() {
    layout_ = layout_ == Layout::Classic ? Layout::Labelled : Layout::Classic;
    showBoard();
}

void LineGame::show(const play::Events& events) {
    for (const play::Event& event : events) {
        std::visit([this](const auto& which) { this->show(which); }, event);
    }
}

void LineGame::show(const play::GameStarted& /*event*/) {
    if (!heading_.empty()) {
        console_.showParagraph(heading_);
    }
    if (std::exchange(tipIsDue_, false) && !referee_.isOver()) {
        console_.showParagraph(tip());
    }
    if (!referee_.isOver() && referee_.score() != Score()) {
        showScore();
    }
    showBoard();
}

void LineGame::show(const play::ComputerSeated& /*event*/) {
    if (referee_.isOver()) {
        console_.say("The computer will play in the next game.");
        return;
    }
    console_.showParagraph(computerInWords(referee_.players(), referee_.game().size()) + '\n');
}

void LineGame::show(const play::ProvenLost& /*event*/) {
    console_.say("From here it is proven to win whatever you play. See how long you can hold out!");
}

void LineGame::show(const play::DiscDropped& event) {
    if (console_.style().spoken) {
        console_.showParagraph(
            wrapped(spokenLastMove(referee_.game(), referee_.players()), Console::width()));
        boardIsDue_ = referee_.state().showsVerdicts && !referee_.isOver();
        return;
    }
    if (event.byOther) {
        console_.showParagraph(lastMoveInWords(referee_.game(), referee_.players()) + '\n');
    }
    showBoard();
}

void LineGame::show(const play::MovesRetraced& /*event*/) {
    showBoard();
}

void LineGame::show(const play::GameEnded& event) {
    showBoardIfDue();
    if (event.forfeit) {
        console_.showParagraph(
            forfeitInWords(referee_.players()[referee_.game().turn()].name, *event.forfeit) + '\n');
    }
    const std::string outcome = announcement(referee_.result(), referee_.players());
    console_.showParagraph(console_.style().bold(outcome) + '\n');
    showScore();
}

void LineGame::show(const play::Warned& event) {
    showStep(console_, illustrateWarning(event.threat, referee_.game(), referee_.players()),
             referee_.players());
}

void LineGame::show(const play::LevelFitted& event) {
    console_.showParagraph(levelChangeInWords(event) + '\n');
    if (event.next.tenths < 10 && event.before.tenths >= 10 && !referee_.state().settings.warns) {
        console_.say("Start with --warn to be warned of a move that would lose at once.");
    }
}

void LineGame::show(const play::NotRemembered& event) {
    warn("the level can't be fitted: " + event.reason);
}

void LineGame::show(const play::HintGiven& event) {
    const Step hint = illustrateHint(event.step, referee_.game(), referee_.players());
    if (event.step.kind == HintStep::Kind::Reason) {
        showStep(console_, hint, referee_.players());
        if (event.step.hint.proof && !event.step.isForAChild) {
            console_.say("Type explain to see it a disc at a time.");
        }
        return;
    }
    const bool isNudge = event.step.kind == HintStep::Kind::Nudge;
    // A column is named, and the classic board has no numbers.
    if (!isNudge && layout_ == Layout::Classic && referee_.verdicts() == nullptr &&
        !console_.style().spoken) {
        console_.showParagraph(
            drawBoard(referee_.game(), referee_.players(), Layout::Labelled, console_.style()));
    }
    console_.say(trim(
        wrapped(hint.text + (isNudge ? " (hint again for the column)" : " (hint again for why)"),
                Console::width())));
}

void LineGame::show(const play::Refused& event) {
    const bool isOver = event.reason == play::Refused::Reason::GameOver;
    console_.say(refusalInDialogue(event) + (isOver ? " Type review to see what decided it." : ""));
}

void LineGame::show(const play::Saved& event) {
    console_.say(saveConfirmation(event, invocation_));
}

void LineGame::show(const play::SaveFailed& event) {
    warn(fmt::format("the game was not saved: {}\nThe game is not lost. To set it up again: {}",
                     event.reason, commandThatSetsUp(event.record)));
}

void LineGame::show(const play::JournalFailed& event) {
    warn("if this game is interrupted, it can't be resumed: " + event.reason);
}

void LineGame::show(const play::GameKept& /*event*/) {
    console_.say(howToResume(invocation_));
}

void LineGame::show(const play::GameDiscarded& event) {
    // A script that stops knows its own moves.
    if (onTerminal() || referee_.state().inPlay) {
        console_.say("That game was not saved. To get it back: " + commandThatSetsUp(event.record));
    }
}

void LineGame::show(const play::FriendNews& event) {
    using enum play::FriendNews::Kind;
    if (event.kind == Failed) {
        throw std::runtime_error(event.text);
    }
    if (event.kind != Invited) {
        // What a person has just typed needs no echo.
        const bool isEcho = event.isOwn && (event.kind == Said || event.kind == Declined);
        isEcho ? void() : console_.showParagraph(newsInWords(event) + '\n');
        return;
    }
    const std::vector<Invitation>& invitations = controller_.remote()->invitations();
    const Style& style = console_.style();
    const bool drawsCode =
        style.lineDrawing && style.emphasis && !style.spoken && !invitations.front().isOnLoopback();
    console_.showParagraph(invitationInWords(invitations) +
                           (drawsCode ? qrCodeForTerminal(invitations.front().link()) : ""));
    console_.showParagraph("Waiting for your friend. Ctrl-C stops.\n");
}

void LineGame::show(const play::CanRejoin& event) {
    console_.say(howToRejoin(event, invocation_));
}

std::string LineGame::tip() const {
    if (console_.style().spoken) {
        return wrapped(fmt::format("{} Type help for more.", spokenHelp), Console::width());
    }
    if (controller_.remote() != nullptr && controller_.remote()->isWatching()) {
        return "Type sit to take a seat while it is empty, or help for more.\n";
    }
    if (controller_.remote() != nullptr) {
        return "Type say and some words to chat, or help for more.\n";
    }
    return fmt::format("Type help for commands, or computer to play it.{}\n",
                       environmentValue("TERM") == "dumb" ? "" : " For full screen: connect4 tui");
}

void LineGame::showBoardIfDue() {
    if (!std::exchange(boardIsDue_, false)) {
        return;
    }
    const Game& game = referee_.game();
    const Analysis* const verdicts = referee_.verdicts();
    console_.showParagraph(
        verdicts != nullptr
            ? drawBoardWithVerdicts(game, referee_.players(), *verdicts, console_.style())
            : drawBoard(game, referee_.players(), layout_, console_.style()));
}

void LineGame::showScore() {
    // A pipe plays one game.
    if (onTerminal()) {
        console_.showParagraph(scoreInWords(referee_.score(), referee_.players()) + '\n');
    }
}

std::string LineGame::commandThatSetsUp(const SavedGame& record) const {
    return invocation_.command(optionsThatSetUp(record.game, record.players),
                               referee_.store().archive().path());
}

}  // namespace connect4::app
