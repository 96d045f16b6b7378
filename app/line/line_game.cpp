// The line game's loop: which prompt comes next, and what is done with the answer.

#include "line/line_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "io/output.hpp"
#include "io/worker.hpp"
#include "line/commands.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

std::string turnPrompt(LineGame& game) {
    const Game& position = game.referee().game();
    const Players& players = game.referee().players();
    const Player& player = players[position.turn()];
    const std::string symbol =
        game.console().style().paint(player.symbol, players.colourOf(position.turn()));
    return columnPrompt(player, symbol, position.size());
}

/// Carries out the answer to the prompt for a column.
void takeTurn(LineGame& game, std::string_view answer) {
    if (runCommand(game, answer)) {
        return;
    }
    const std::optional<int> column = parseWholeNumber(answer);
    game.send(play::Drop{column.value_or(0)});
    if (!column && !answer.empty() && onTerminal()) {
        game.console().say("Type help to see what else you can type.");
    }
}

/// Carries out the answer to the prompt after a finished game.
void takeWhatNext(LineGame& game, std::string_view answer) {
    const std::string lower = lowerAscii(answer);
    const std::string words = fmt::to_string(fmt::join(splitWords(lower), " "));
    if (words == "again" || words == "play again" || words == "play") {
        game.send(play::Rematch{});
    } else if (!runCommand(game, answer.empty() ? "quit" : answer)) {
        game.console().say("Type one of those, or help for more. Enter alone quits.");
    }
}

/// The prompts while the other player is on another machine. A person may type at any time, but a
/// pipe's next line is read only when the game waits for it.
class FriendDialogue {
public:
    explicit FriendDialogue(LineGame& game) : game_(game) {}

    /// Takes in one piece of news, or one line. Throws std::runtime_error if a guest can't go on.
    void step() {
        const bool hasStarted = game_.referee().state().inPlay;
        if (!inputIsTerminal()) {
            hasStarted ? stepInPipe() : waitForNews();
        } else if (remote().hasNews()) {
            // What a person typed before the game started was not meant for it.
            hasStarted ? void() : discardTypedAhead();
            game_.catchUp();
        } else if (const std::optional<std::string> line = ask()) {
            takeTyped(*line);
        }
    }

private:
    const room::Client& remote() const { return *game_.controller().remote(); }

    void waitForNews() {
        remote().hasNews() ? game_.catchUp() : void(waitForEvent(Watch::NoInput));
    }

    void takeTyped(const std::string& line) {
        if (!game_.referee().state().inPlay) {
            lowerAscii(line) == "quit"
                ? game_.send(play::Leave{})
                : game_.console().say("The game has not started, so only quit does anything yet.");
        } else if (game_.referee().isOver() && !remote().isWatching()) {
            takeWhatNext(game_, line);
        } else if (!line.empty() || remote().waitsForUs()) {
            takeTurn(game_, line);
        }
    }

    void stepInPipe() {
        if (game_.referee().isOver() || (remote().isFriendGone() && !remote().hasNews())) {
            game_.send(play::Leave{});
        } else if (remote().hasNews() || !remote().waitsForUs()) {
            waitForNews();
        } else if (remote().friendsProposal()) {
            replyFromPipe();
        } else if (const std::optional<std::string> line =
                       heldMove_ ? std::exchange(heldMove_, std::nullopt) : ask()) {
            takeTurn(game_, *line);
        }
    }

    /// A script can't foresee a friend's question. So a move means no, and is kept for the next
    /// turn. The end of the input also means no.
    void replyFromPipe() {
        try {
            if (!heldMove_) {
                std::optional<std::string> line = ask();
                if (!line || runCommand(game_, *line)) {
                    return;
                }
                heldMove_ = std::move(line);
            }
        } catch (const InputEnded&) {
            heldMove_.reset();
        }
        game_.send(play::Reply{false});
    }

    /// Returns nothing if news arrives before the answer does.
    std::optional<std::string> ask() {
        const bool hasStarted = game_.referee().state().inPlay;
        hasStarted ? game_.console().startParagraph() : void();
        return game_.console().askUnless([&] { return remote().hasNews(); },
                                         hasStarted ? prompt() : "> ");
    }

    std::string prompt() const {
        const bool isGone = remote().isFriendGone();
        const Players& players = game_.referee().players();
        if (remote().isWatching()) {
            return game_.controller().allows(play::Sit{}) ? "A seat is empty. Watch, sit or quit? "
                                                          : "Watching... ";
        }
        if (remote().friendsProposal()) {
            return std::string(agreementPrompt);
        }
        if (game_.referee().isOver()) {
            return fmt::format("What next: save, review{} or quit? [quit] ",
                               isGone ? "" : ", play again");
        }
        if (game_.controller().allows(play::Claim{})) {
            return isGone && !remote().isHost()
                       ? "What next: claim, save or quit? "
                       : "The invitation still works. Wait, claim, save or quit? ";
        }
        return remote().waitsForUs()
                   ? turnPrompt(game_)
                   : fmt::format("Waiting for {}... ",
                                 players[players.remoteSide().value()].nameOrSymbol());
    }

    LineGame& game_;
    /// A pipe's move that was read in place of an answer to the friend.
    std::optional<std::string> heldMove_;
};

}  // namespace

LineGame::LineGame(Console& console, Layout layout, play::Referee referee,
                   std::unique_ptr<room::Network> network, play::Thinker thinker,
                   Invocation invocation)
    : console_(console),
      layout_(layout),
      controller_(std::move(referee), std::move(network)),
      thinker_(std::move(thinker)),
      invocation_(std::move(invocation)) {}

void LineGame::run(const play::Command& opening, std::string_view heading) {
    catchEndingSignals();
    try {
        send(opening, heading);
        if (controller_.remote() != nullptr) {
            // Chat with a friend goes on at every prompt, such as that of a review.
            console_.setAside({[this] { return controller_.hasNotes(); }, [this] { showNotes(); },
                               [this](const std::string& line) {
                                   return lowerAscii(line).starts_with("say ") &&
                                          runCommand(*this, line);
                               }});
        }
        playUntilLeft();
    } catch (const InputEnded&) {
        // At the prompt after a finished game, Ctrl-D is one more way to quit.
        if (referee().isOver() && inputIsTerminal()) {
            send(play::Leave{});
        } else {
            interrupt("The input ended before the game did.\n");
        }
    } catch (...) {
        // The current line may hold a prompt, or the terminal's "^C".
        interrupt(referee().state().inPlay ? "\n" : "");
        throw;
    }
}

void LineGame::playUntilLeft() {
    FriendDialogue withFriend(*this);
    while (referee().state().inPlay || controller_.remote() != nullptr) {
        const std::optional<play::Question> question = referee().question();
        if (!question || question->kind == play::Question::Kind::Move) {
            showBoardIfDue();
        }
        if (question) {
            send(waitFor(
                [&](const std::stop_token& stop) { return thinker_.answer(*question, stop); }));
        } else if (referee().saveIsDue()) {
            send(play::Save{});
        } else if (controller_.remote() != nullptr) {
            withFriend.step();
        } else if (!referee().isOver()) {
            console_.startParagraph();
            // A child's repeated keystroke must not confirm a move that they were warned of.
            if (referee().state().settings.warns && onTerminal()) {
                discardTypedAhead();
            }
            takeTurn(*this, console_.ask(turnPrompt(*this)));
        } else if (onTerminal()) {
            console_.startParagraph();
            takeWhatNext(
                *this, console_.ask("What next: save, review, play again, load or quit? [quit] "));
        } else {
            send(play::Leave{});
        }
    }
}

void LineGame::showNotes() {
    const play::Events events = controller_.takeNotes();
    show(events);
    const auto wantsAnswer = [](const play::Event& event) {
        using enum play::FriendNews::Kind;
        const auto* const news = std::get_if<play::FriendNews>(&event);
        return news != nullptr && !news->isOwn && news->kind == AsksToPlayAgain;
    };
    if (std::ranges::any_of(events, wantsAnswer)) {
        console_.say("To answer, type quit, which takes you back to the game.");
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

void LineGame::toggleLabels() {
    layout_ = layout_ == Layout::Classic ? Layout::Labelled : Layout::Classic;
    showBoard();
}

void LineGame::showBoardIfDue() {
    if (!std::exchange(boardIsDue_, false)) {
        return;
    }
    const Game& game = referee().game();
    const Analysis* const verdicts = referee().verdicts();
    console_.showParagraph(
        verdicts != nullptr
            ? drawBoardWithVerdicts(game, referee().players(), *verdicts, console_.style())
            : drawBoard(game, referee().players(), layout_, console_.style()));
}

}  // namespace connect4::app
