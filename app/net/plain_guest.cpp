#include "net/plain_guest.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "line/board_view.hpp"
#include "text/number.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

using News = play::FriendNews::Kind;
using remote::Request;
using remote::SharedGame;

constexpr std::string_view plainHelp =
    "Type a column number to drop a disc. You can also type say TEXT, undo,\n"
    "resign or quit, and after a game, again.\n";

/// Some kinds of nc stay open until they next try to send.
constexpr const char* goodbye = "Goodbye! If nc does not end by itself, press Ctrl-C.\n";

class PlainDialect final : public remote::Dialect {
public:
    bool isProgram() const override { return false; }

    std::string refusal(std::string_view reason) const override {
        return fmt::format("\nRefused. {}\n", asSentence(reason));
    }

    std::string write(const remote::HostMessage& message) override {
        const std::string text =
            std::visit([this](const auto& which) { return this->describe(which); }, message);
        const auto* const request = std::get_if<Request>(&message);
        return text +
               (request != nullptr && request->kind == Request::Kind::Bye ? goodbye : prompt());
    }

    std::string acknowledge(const Request& request) override {
        if (request.kind == Request::Kind::Bye) {
            return std::string("\nYou have left the game.\n") + goodbye;
        }
        return request.kind == Request::Kind::Say ? prompt() : "";
    }

    Request read(std::string_view line) override {
        using enum Request::Kind;
        const std::vector<std::string_view> words = splitWords(line);
        const std::string first = words.empty() ? "" : lowerAscii(words.front());
        if (first == "say") {
            return Request{Say, std::string(trim({words.front().end(), line.end()}))};
        }
        const std::string whole = lowerAscii(line);
        const Request::Kind yes = shown_->questionFor(shown_->guest).value_or(No);
        for (const auto& [word, kind] : {std::pair{"undo", Undo},
                                         {"again", Again},
                                         {"play again", Again},
                                         {"yes", yes},
                                         {"no", No},
                                         {"resign", Resign},
                                         {"quit", Bye}}) {
            if (whole == word) {
                return Request{kind};
            }
        }
        if (whole == "help") {
            throw std::invalid_argument("the answer to what is not understood is the help");
        }
        return Request::move(shown_->game, parseWholeNumber(line).value_or(0));
    }

private:
    const std::string& hostName() const {
        return shown_->players[opponent(shown_->guest)].nameOrSymbol();
    }

    std::string news(News kind, std::string text = "") const {
        return fmt::format("\n{}\n", newsInWords({kind, std::move(text)}, hostName()));
    }

    std::string describe(const SharedGame& shared) {
        const std::optional<SharedGame> before = std::exchange(shown_, shared);
        std::string text = before ? "" : news(News::Connected) + std::string(plainHelp);
        const bool isNewBoard =
            !before || before->game != shared.game || before->guest != shared.guest;
        if (before && shared.game.moveCount() > before->game.moveCount() &&
            shared.game.turn() == shared.guest) {
            text += fmt::format("\n{}\n", lastMoveInWords(shared.game, shared.players));
        }
        if (isNewBoard) {
            text += '\n' + drawBoard(shared.game, shared.players, Layout::Classic, {});
        }
        if (shared.result().isOver() && (isNewBoard || !before->result().isOver())) {
            text += fmt::format("\n{}\n", announcement(shared.result(), shared.players));
        }
        if (shared.proposal && shared.proposal->side == shared.guest) {
            text += news(News::WasAsked);
        } else if (shared.proposal) {
            text += news(shared.proposal->kind == Request::Kind::Undo ? News::AsksToUndo
                                                                      : News::AsksToPlayAgain);
        }
        return text;
    }

    std::string describe(const Request& request) const {
        if (request.kind == Request::Kind::Say) {
            return news(News::Said, request.text);
        }
        return news(request.kind == Request::Kind::Bye ? News::Left : News::Declined);
    }

    static std::string describe(const play::Refused& refused) {
        return refused.reason == play::Refused::Reason::NotUnderstood
                   ? std::string(plainHelp)
                   : refusalInDialogue(refused) + '\n';
    }

    std::string prompt() const {
        if (shown_->questionFor(shown_->guest)) {
            return '\n' + std::string(agreementPrompt);
        }
        if (shown_->result().isOver()) {
            return "\nWhat next: play again or quit? ";
        }
        const Player& guest = shown_->players[shown_->guest];
        return shown_->game.turn() == shown_->guest
                   ? '\n' + columnPrompt(guest, guest.symbol, shown_->game.size())
                   : fmt::format("\nWaiting for {}.\n", hostName());
    }

    /// The host answers Connected with one, so it is there before any line.
    std::optional<SharedGame> shown_;
};

}  // namespace

std::shared_ptr<remote::Dialect> plainDialect() {
    return std::make_shared<PlainDialect>();
}

}  // namespace connect4::app
