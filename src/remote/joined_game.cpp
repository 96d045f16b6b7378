// The guest's side. It follows the host's views, but only as far as the rules and this player's own
// requests allow: a host can't move, resign or agree for its guest.

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "remote/remote_game.hpp"

namespace connect4::remote {
namespace {

void requireOfHost(bool holds, const char* breach) {
    if (!holds) {
        throw std::invalid_argument(breach);
    }
}

class JoinedGame final : public RemoteGame {
public:
    JoinedGame(play::Referee& referee, std::unique_ptr<Link> link, const Invitation& invitation)
        : RemoteGame(referee, std::move(link), {invitation}) {}

    bool isHost() const override { return false; }

private:
    /// The first view completes it.
    void connected(const Arrival& /*arrival*/) override { isFirstView_ = true; }

    bool awaitsAnswer() const override { return move_ || unanswered_; }

    void carryOut(const Request& request) override {
        using enum Request::Kind;
        if (request.kind == Move) {
            if (move_) {
                report(play::Refused{play::Refused::Reason::NotYourTurn});
                return;
            }
            move_ = request;
        } else if (request.kind == Undo || request.kind == Again) {
            consent_ = request.kind;
            asksAfterMove_ = move_.has_value();
        }
        resigns_ = resigns_ || request.kind == Resign;
        unanswered_ = unanswered_ || request.kind != Say;
        if (presence() == Presence::Here && !isFirstView_) {
            send(format(request));
        }
    }

    void received(std::string_view line) override {
        try {
            const HostMessage message = readHostMessage(line);
            requireOfHost(hasStarted_ || std::holds_alternative<View>(message), "it sent no game");
            std::visit([this](const auto& which) { this->take(which); }, message);
        } catch (const std::invalid_argument& error) {
            fail(fmt::format("the host is not playing this game by the rules: {}", error.what()));
        }
    }

    void take(const Request& request) {
        if (request.kind == Request::Kind::Bye) {
            noteLeaving();
            closeLink();
        } else {
            using News = play::FriendNews::Kind;
            report(play::FriendNews{
                request.kind == Request::Kind::Say ? News::Said : News::Declined, request.text});
        }
    }

    void take(const play::Refused& refused) {
        using enum play::Refused::Reason;
        unanswered_ = false;
        // Our move was legal here, so only these can be about it.
        if (refused.reason == OutOfDate || refused.reason == NotYourTurn ||
            refused.reason == GameOver) {
            move_.reset();
        }
        report(refused);
    }

    void take(const View& view) {
        unanswered_ = false;
        const bool hasReturned = std::exchange(isFirstView_, false);
        if (hasReturned) {
            noteArrival();
        }
        std::exchange(hasStarted_, true) ? follow(view) : start(view);
        if (view.resigned && !referee().isOver()) {
            requireOfHost(view.resigned == theirSide() || resigns_, "it resigned for you");
            tell(play::Resign{*view.resigned});
        }
        requireOfHost(view.result() == referee().result(), "it changed the result");
        propose(view.proposal);
        if (hasReturned) {
            repeatWhatWasLost();
        }
    }

    /// A guest who starts afresh must take the host's word for what has been.
    void start(const View& view) {
        Players players = view.players;
        players[opponent(view.guest)].seat = Seat::Remote;
        tell(play::Start{LiveGame(view.game, players)});
        resigns_ = view.resigned == view.guest;
        if (view.proposal && view.proposal->side == view.guest) {
            consent_ = view.proposal->kind;
        }
    }

    void follow(const View& view) {
        const Game& game = referee().game();
        requireOfHost(view.game.size() == game.size(), "it has another board");
        if (view.guest != ourSide()) {
            requireOfHost(referee().isOver() && consent_ == Request::Kind::Again,
                          "it has another game");
            tell(play::Rematch{});
            consent_.reset();
            move_.reset();
            resigns_ = false;
        }
        const auto shared = static_cast<int>(
            std::ranges::mismatch(game.moves(), view.game.moves()).in1 - game.moves().begin());
        if (shared < game.moveCount()) {
            requireOfHost(consent_ == Request::Kind::Undo && !referee().isOver() &&
                              shared >= game.moveCount() - 2,
                          "it has other moves");
            tell(play::TakeBack{shared});
            consent_.reset();
        }
        for (auto column = view.game.moves().begin() + shared; column != view.game.moves().end();
             ++column) {
            requireOfHost(!referee().isOver(), "it played on after the end");
            if (game.turn() == ourSide()) {
                requireOfHost(move_ && move_->text == game.moveString() && move_->column == *column,
                              "it moved for you");
                move_.reset();
                consent_ = std::exchange(asksAfterMove_, false) ? consent_ : std::nullopt;
            }
            tell(play::Drop{*column, referee().players()[game.turn()].seat});
        }
    }

    void repeatWhatWasLost() {
        if (const std::optional<Request> move = std::exchange(move_, std::nullopt);
            move && !objectionTo(*move, ourSide())) {
            carryOut(*move);
        }
        if (resigns_ && !referee().isOver()) {
            carryOut({Request::Kind::Resign});
        }
    }

    bool hasStarted_ = false;
    bool isFirstView_ = false;
    bool unanswered_ = false;
    // What this player has asked for, and the host may therefore do.
    std::optional<Request> move_;
    std::optional<Request::Kind> consent_;
    /// Otherwise that move, once it is played, ends the consent.
    bool asksAfterMove_ = false;
    bool resigns_ = false;
};

}  // namespace

std::unique_ptr<RemoteGame> joinedGame(play::Referee& referee, std::unique_ptr<Link> link,
                                       const Invitation& invitation) {
    return std::make_unique<JoinedGame>(referee, std::move(link), invitation);
}

}  // namespace connect4::remote
