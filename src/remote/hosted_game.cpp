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
    HostedGame(play::Referee& referee, Network::Listening listening, std::optional<LiveGame> live)
        : RemoteGame(referee, std::move(listening.link), std::move(listening.invitations)),
          hosting_(std::move(listening.hosting)),
          unstarted_(std::move(live)) {}

    bool isHost() const override { return true; }

private:
    using News = play::FriendNews::Kind;

    void connected(const Arrival& arrival) override {
        dialect_ = arrival.dialect;
        notePresence(Presence::Here, News::Connected);
        if (std::optional<LiveGame> live = std::exchange(unstarted_, std::nullopt)) {
            live->setPlayers(withGuestNamed(live->players(), arrival.text));
            report(referee().startHosted(*live, hosting_));
        }
        send(shared());
    }

    void carryOut(const Request& request) override {
        if (request.kind == Request::Kind::Say || request.kind == Request::Kind::No) {
            send(request);
        }
        if (request.kind != Request::Kind::Say) {
            grant(request, ourSide());
        }
    }

    void received(std::string_view line) override {
        using enum Request::Kind;
        Request request;
        try {
            request = dialect_->read(line);
        } catch (const std::invalid_argument&) {
            send(play::Refused{play::Refused::Reason::NotUnderstood});
            return;
        }
        const Side guest = opponent(ourSide());
        if (const std::optional<play::Refused> objection = shared().objectionTo(request, guest)) {
            send(*objection);
            return;
        }
        // A guest sends these only with the end in sight, or reads on until we hang up.
        guestKnowsEnd_ = guestKnowsEnd_ ||
                         (referee().isOver() &&
                          (request.kind == Again || request.kind == No || request.kind == Bye));
        link()->send(dialect_->acknowledge(request));
        if (request.kind == Say) {
            report(News::Said, request.text);
        } else if (request.kind == Bye) {
            notePresence(Presence::Gone, News::Left);
            link()->hangUp();
        } else {
            request.kind == No ? report(News::Declined) : void();
            grant(request, guest);
        }
    }

    void grant(const Request& request, Side side) {
        const SharedGame before = shared();
        SharedGame next = before.after(request, side);
        if (next.guest != before.guest) {
            next.players = before.players.swapped(coloursForRematch());
            guestKnowsEnd_ = false;
        }
        advanceTo(next);
        send(shared());
        tellIfEndIsUnseen();
    }

    /// Whoever has no name keeps their letter, which is all that a record knows them by.
    Players::Colours coloursForRematch() {
        return shared().hasUnnamedPlayer() ? Players::Colours::OfPeople
                                           : referee().state().settings.colours;
    }

    void lost() override { tellIfEndIsUnseen(); }

    /// Returns whether it is.
    bool tellIfEndIsUnseen() {
        const bool isUnseen = referee().isOver() && presence() != Presence::Here && !guestKnowsEnd_;
        isUnseen ? report(News::EndUnseen) : void();
        return isUnseen;
    }

    void leave(bool isInterruption) override {
        if (!isInterruption || !referee().store().isResumable()) {
            send(Request{Request::Kind::Bye});
        }
        // Kept as if interrupted, so that `resume` can still show the guest.
        if (!isInterruption && referee().store().isResumable() && tellIfEndIsUnseen()) {
            report(referee().apply(play::Interrupt{}));
        }
    }

    void send(const HostMessage& message) { link()->send(dialect_->write(message)); }

    Invitation hosting_;
    std::optional<LiveGame> unstarted_;
    std::shared_ptr<Dialect> dialect_ = protocolDialect();
    bool guestKnowsEnd_ = false;
};

}  // namespace

std::unique_ptr<RemoteGame> hostedGame(play::Referee& referee, Network::Listening listening,
                                       std::optional<LiveGame> live) {
    return std::make_unique<HostedGame>(referee, std::move(listening), std::move(live));
}

}  // namespace connect4::remote
