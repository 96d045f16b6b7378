// The host's side. A guest's line can become a Request and nothing else, so it reaches no file.

#include <stdexcept>
#include <utility>

#include "remote/remote_game.hpp"

namespace connect4::remote {
namespace {

/// With the guest's name, or one that tells them from the host.
Players withGuestNamed(Players players, const std::string& name) {
    for (const std::string& candidate : {name, std::string("Guest"), std::string("Friend")}) {
        try {
            players[players.remoteSide().value()].name = candidate;
            players.requireDifferentNames();
            break;
        } catch (const std::invalid_argument&) {
            continue;
        }
    }
    return players;
}

class HostedGame final : public RemoteGame {
public:
    HostedGame(play::Referee& referee, std::unique_ptr<Link> link,
               std::vector<Invitation> invitations, play::Command opening)
        : RemoteGame(referee, std::move(link), std::move(invitations)) {
        if (auto* const start = std::get_if<play::Start>(&opening)) {
            start_ = std::move(*start);
        } else {
            tell(opening);
        }
    }

    bool isHost() const override { return true; }

private:
    void connected(const Arrival& arrival) override {
        noteArrival();
        if (std::optional<play::Start> start = std::exchange(start_, std::nullopt)) {
            start->live.setPlayers(withGuestNamed(start->live.players(), arrival.text));
            tell(*start);
        }
        sendView();
    }

    void carryOut(const Request& request) override { grant(request, ourSide()); }

    void received(std::string_view line) override {
        Request request;
        try {
            request = readRequest(line);
        } catch (const std::invalid_argument&) {
            send(format(play::Refused{play::Refused::Reason::NotUnderstood}));
            return;
        }
        if (const std::optional<play::Refused> objection = objectionTo(request, theirSide())) {
            send(format(*objection));
        } else {
            grant(request, theirSide());
        }
    }

    void grant(const Request& request, Side side) {
        using enum Request::Kind;
        switch (request.kind) {
        case Say:
            passOn(request, side, play::FriendNews::Kind::Said);
            return;
        case Bye:
            noteLeaving();
            hangUp();
            return;
        case No:
            propose(std::nullopt);
            passOn(request, side, play::FriendNews::Kind::Declined);
            break;
        case Move:
            change(play::Drop{request.column, referee().players()[side].seat});
            break;
        case Resign:
            change(play::Resign{side});
            break;
        case Undo:
        case Again:
            if (!accepts(request, side)) {
                propose(Proposal{request.kind, side});
            } else if (request.kind == Undo) {
                change(play::TakeBack{countBeforeLastMoveOf(opponent(side))});
            } else {
                change(play::Rematch{});
            }
        }
        sendView();
    }

    void passOn(const Request& request, Side from, play::FriendNews::Kind news) {
        from == ourSide() ? send(format(request)) : report(play::FriendNews{news, request.text});
    }

    /// Playing on is one way to say no.
    void change(const play::Command& command) {
        propose(std::nullopt);
        tell(command);
    }

    void sendView() {
        View view{referee().game(), referee().players(), theirSide(), std::nullopt, proposal()};
        if (const Result result = referee().result(); result.ending == Result::Ending::Resigned) {
            view.resigned = opponent(result.winner.value());
        }
        send(format(view));
    }

    /// Until the guest has come.
    std::optional<play::Start> start_;
};

}  // namespace

std::unique_ptr<RemoteGame> hostedGame(play::Referee& referee, std::unique_ptr<Link> link,
                                       std::vector<Invitation> invitations, play::Command opening) {
    return std::make_unique<HostedGame>(referee, std::move(link), std::move(invitations),
                                        std::move(opening));
}

}  // namespace connect4::remote
