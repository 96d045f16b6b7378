#include "line/line_game.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/output.hpp"
#include "io/worker.hpp"
#include "line/commands.hpp"
#include "line/explaining.hpp"
#include "players/level.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/archive_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

LineGame::LineGame(Console& console, Layout layout, play::Referee referee, play::Thinker thinker,
                   Invocation invocation)
    : console_(console),
      layout_(layout),
      referee_(std::move(referee)),
      thinker_(std::move(thinker)),
      invocation_(std::move(invocation)) {}

void LineGame::run(const play::Command& opening, std::string heading) {
    catchEndingSignals();
    try {
        send(opening, std::move(heading));
        playUntilLeft();
    } catch (const InputEnded&) {
        // At the offer after a game, Ctrl-D is one more way to quit.
        if (referee_.game().isOver() && inputIsTerminal()) {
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

void LineGame::playUntilLeft() {
    while (referee_.state().inPlay) {
        const std::optional<play::Question> question = referee_.question();
        if (!question || question->kind == play::Question::Kind::Move) {
            showBoardIfDue();
        }
        if (question) {
            send(waitFor(
                [&](const std::stop_token& stop) { return thinker_.answer(*question, stop); }));
        } else if (referee_.saveIsDue()) {
            send(play::Save{});
        } else if (!referee_.game().isOver()) {
            takeTurn();
        } else if (onTerminal()) {
            offerAnotherGame(*this);
        } else {
            send(play::Leave{});
        }
    }
}

void LineGame::takeTurn() {
    const Side side = referee_.game().turn();
    const Player& player = referee_.players()[side];
    console_.startParagraph();
    const std::string answer =
        console_.ask(fmt::format("{}, which column do you want to try? (1-{}) ",
                                 addressOf(player, console_.style().paint(player.symbol, side)),
                                 referee_.game().size().columns()));
    if (!runCommand(*this, answer)) {
        send(play::Drop{parseWholeNumber(answer).value_or(0)});
    }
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
    show(referee_.apply(command));
}

void LineGame::toggleLabels() {
    layout_ = layout_ == Layout::Classic ? Layout::Labelled : Layout::Classic;
    showBoard();
}

void LineGame::show(const std::vector<play::Event>& events) {
    for (const play::Event& event : events) {
        std::visit([this](const auto& which) { this->show(which); }, event);
    }
}

void LineGame::show(const play::GameStarted& /*event*/) {
    if (!heading_.empty()) {
        console_.showParagraph(heading_);
    }
    if (std::exchange(tipIsDue_, false) && !referee_.game().isOver()) {
        console_.showParagraph(fmt::format(
            "Type help for commands, or computer to play it.{}\n",
            environmentValue("TERM") == "dumb" ? "" : " For full screen: connect4 tui"));
    }
    if (!referee_.game().isOver() && referee_.score() != Score()) {
        showScore();
    }
    showBoard();
}

void LineGame::show(const play::ComputerSeated& /*event*/) {
    if (referee_.game().isOver()) {
        console_.say("The computer will play in the next game.");
        return;
    }
    const Player& computer = referee_.players()[*referee_.players().onlyComputer()];
    console_.showParagraph(fmt::format("The computer plays {} at level {} ({}).\n", computer.symbol,
                                       *computer.level,
                                       levelName(*computer.level, referee_.game().size())));
}

void LineGame::show(const play::ProvenLost& /*event*/) {
    console_.say("From here it is proven to win whatever you play. See how long you can hold out!");
}

void LineGame::show(const play::DiscDropped& event) {
    if (event.byComputer) {
        console_.showParagraph(lastMoveInWords(referee_.game(), referee_.players()) + '\n');
    }
    showBoard();
}

void LineGame::show(const play::MovesRetraced& /*event*/) {
    showBoard();
}

void LineGame::show(const play::GameEnded& /*event*/) {
    showBoardIfDue();
    const std::string outcome = announcement(referee_.game(), referee_.players());
    console_.showParagraph(console_.style().bold(outcome) + '\n');
    showScore();
}

void LineGame::show(const play::HintGiven& event) {
    const Illustration hint = illustrateHint(event.step, referee_.game(), referee_.players());
    if (event.step.kind == HintStep::Kind::Reason) {
        showIllustration(console_, hint, referee_.players());
        return;
    }
    const bool isNudge = event.step.kind == HintStep::Kind::Nudge;
    console_.say(trim(
        wrapped(hint.text + (isNudge ? " (hint again for the column)" : " (hint again for why)"),
                Console::width())));
}

void LineGame::show(const play::Refused& event) {
    using Reason = play::Refused::Reason;
    if (event.reason == Reason::NoSuchColumn || event.reason == Reason::ColumnFull) {
        console_.say(columnRefusal);
    } else {
        console_.say(refusalInWords(event) + (event.reason == Reason::GameOver
                                                  ? " Type review to see what decided it."
                                                  : ""));
    }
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
    console_.say(howToResume(invocation_, referee_.state().autoSave));
}

void LineGame::show(const play::GameDiscarded& event) {
    // A script that stops knows its own moves, and a failed save has given the command already.
    if ((onTerminal() || referee_.state().inPlay) && !referee_.state().saveFailure) {
        console_.say("That game was not saved. To get it back: " + commandThatSetsUp(event.record));
    }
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
