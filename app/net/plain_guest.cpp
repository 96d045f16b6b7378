#include "net/plain_guest.hpp"

#include <fmt/format.h>

#include <utility>

#include "line/board_view.hpp"
#include "remote/protocol.hpp"
#include "text/number.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

using News = play::FriendNews::Kind;
using remote::Request;
using remote::View;

constexpr std::string_view plainHelp =
    "Type a column number to drop a disc. You can also type say TEXT, undo,\n"
    "resign or quit, and after a game, again.\n";

class PlainGuestLink final : public remote::Link {
public:
    explicit PlainGuestLink(std::unique_ptr<Link> link) : link_(std::move(link)) {}

    bool hasArrival() const override { return link_->hasArrival(); }
    void hangUp() override { link_->hangUp(); }

    remote::Arrival receive() override {
        remote::Arrival arrival = link_->receive();
        if (arrival.kind == remote::Arrival::Kind::Connected) {
            isPlain_ = arrival.isPlain;
            view_.reset();
        } else if (arrival.kind == remote::Arrival::Kind::Line && isPlain_) {
            const std::optional<Request> request = requestIn(arrival.text);
            arrival.text = request ? remote::format(*request) : "";
            // The host has no answer to chat.
            if (request && request->kind == Request::Kind::Say && remote::isChat(request->text)) {
                link_->send(prompt());
            }
        }
        return arrival;
    }

    void send(std::string_view line) override {
        if (!isPlain_) {
            link_->send(line);
            return;
        }
        const remote::HostMessage message = remote::readHostMessage(line);
        const std::string text =
            std::visit([this](const auto& which) { return this->describe(which); }, message);
        const auto* const request = std::get_if<Request>(&message);
        link_->send(request != nullptr && request->kind == Request::Kind::Bye ? text
                                                                              : text + prompt());
    }

private:
    /// Nothing is a call for help.
    std::optional<Request> requestIn(std::string_view line) const {
        using enum Request::Kind;
        const std::vector<std::string_view> words = splitWords(line);
        const std::string first = words.empty() ? "" : lowerAscii(words.front());
        if (first == "say") {
            return Request{Say, std::string(trim({words.front().end(), line.end()}))};
        }
        const std::string whole = lowerAscii(line);
        const Request::Kind yes =
            view_->proposal && view_->proposal->side != view_->guest ? view_->proposal->kind : No;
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
            return std::nullopt;
        }
        return Request::move(view_->game, parseWholeNumber(line).value_or(0));
    }

    const std::string& hostName() const {
        return view_->players[opponent(view_->guest)].nameOrSymbol();
    }

    std::string news(News kind, std::string text = "") const {
        return fmt::format("\n{}\n", newsInWords({kind, std::move(text)}, hostName()));
    }

    std::string describe(const View& view) {
        const std::optional<View> before = std::exchange(view_, view);
        std::string text = before ? "" : news(News::Connected) + std::string(plainHelp);
        const bool isNewBoard = !before || before->game != view.game || before->guest != view.guest;
        if (before && view.game.moveCount() > before->game.moveCount() &&
            view.game.turn() == view.guest) {
            text += fmt::format("\n{}\n", lastMoveInWords(view.game, view.players));
        }
        if (isNewBoard) {
            text += '\n' + drawBoard(view.game, view.players, Layout::Classic, {});
        }
        if (view.result().isOver() && (isNewBoard || !before->result().isOver())) {
            text += fmt::format("\n{}\n", announcement(view.result(), view.players));
        }
        if (view.proposal && view.proposal->side == view.guest) {
            text += news(News::WasAsked);
        } else if (view.proposal) {
            text += news(view.proposal->kind == Request::Kind::Undo ? News::AsksToUndo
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
        if (view_->proposal && view_->proposal->side != view_->guest) {
            return '\n' + std::string(agreementPrompt);
        }
        if (view_->result().isOver()) {
            return "\nWhat next: play again or quit? ";
        }
        const Player& guest = view_->players[view_->guest];
        return view_->game.turn() == view_->guest
                   ? '\n' + columnPrompt(guest, guest.symbol, view_->game.size())
                   : fmt::format("\nWaiting for {}.\n", hostName());
    }

    std::unique_ptr<Link> link_;
    bool isPlain_ = false;
    /// The host answers Connected with one, so it is there before any line.
    std::optional<View> view_;
};

}  // namespace

std::unique_ptr<remote::Link> withPlainGuests(std::unique_ptr<remote::Link> link) {
    return std::make_unique<PlainGuestLink>(std::move(link));
}

}  // namespace connect4::app
