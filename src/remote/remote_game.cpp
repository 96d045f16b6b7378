#include "remote/remote_game.hpp"

#include <utility>

namespace connect4::remote {

using News = play::FriendNews::Kind;

RemoteGame::RemoteGame(play::Referee& referee, std::unique_ptr<Link> link,
                       std::vector<Invitation> invitations)
    : referee_(referee), link_(std::move(link)), invitations_(std::move(invitations)) {}

std::optional<play::Refused> RemoteGame::objectionTo(const Request& request) const {
    const play::Refused away{play::Refused::Reason::FriendAway};
    if (!referee_.state().inPlay) {
        return away;
    }
    if (const std::optional<play::Refused> objection = shared().objectionTo(request, ourSide())) {
        return objection;
    }
    if (request.kind == Request::Kind::Claim) {
        return isClaimable_ ? std::nullopt
                            : std::optional(play::Refused{play::Refused::Reason::TooSoonToClaim});
    }
    const bool canWait =
        link_ && (request.kind == Request::Kind::Move || request.kind == Request::Kind::Resign);
    return presence_ == Presence::Here || canWait ? std::nullopt : std::optional(away);
}

play::Events RemoteGame::ask(const Request& request) {
    carryOut(request);
    return std::exchange(events_, {});
}

play::Events RemoteGame::catchUp() {
    if (!hasNews()) {
        return {};
    }
    const Arrival arrival = link_->receive();
    if (arrival.kind == Arrival::Kind::Connected) {
        connected(arrival);
    } else if (arrival.kind == Arrival::Kind::Line) {
        received(arrival.text);
    } else if (arrival.kind == Arrival::Kind::Failed) {
        fail(arrival.text);
    } else if (arrival.kind == Arrival::Kind::LongGone) {
        allowClaim();
    } else if (presence_ == Presence::Here) {
        notePresence(Presence::Away, News::Lost, arrival.text);
        lost();
    }
    return std::exchange(events_, {});
}

play::Events RemoteGame::part(bool isInterruption) {
    if (link_ && referee_.state().inPlay) {
        leave(isInterruption);
    }
    return std::exchange(events_, {});
}

std::optional<Request::Kind> RemoteGame::friendsProposal() const {
    return proposal_ && !awaitsAnswer() ? shared().questionFor(ourSide()) : std::nullopt;
}

bool RemoteGame::waitsForUs() const {
    if (awaitsAnswer()) {
        return false;
    }
    return proposal_ ? presence_ == Presence::Here && friendsProposal()
                     : referee_.state().live.isPersonsTurn();
}

SharedGame RemoteGame::shared() const {
    const SavedGame record = referee_.state().live.record();
    return {record.game,       record.players, isHost() ? opponent(ourSide()) : ourSide(),
            record.concession, proposal_,      record.opening};
}

void RemoteGame::advanceTo(const SharedGame& next) {
    report(next.guest == shared().guest ? referee_.follow(next.game, next.concession)
                                        : referee_.rematchBetween(next.players));
    if (std::exchange(proposal_, next.proposal) != next.proposal && proposal_) {
        const News theirs =
            proposal_->kind == Request::Kind::Undo ? News::AsksToUndo : News::AsksToPlayAgain;
        report(proposal_->side == ourSide() ? News::WasAsked : theirs);
    }
}

void RemoteGame::report(const play::Events& events) {
    events_.insert(events_.end(), events.begin(), events.end());
}

void RemoteGame::report(News news, std::string text) {
    events_.emplace_back(play::FriendNews{news, std::move(text)});
}

void RemoteGame::notePresence(Presence presence, News news, std::string text) {
    presence_ = presence;
    proposal_ = presence == Presence::Gone ? std::nullopt : proposal_;
    report(news, std::move(text));
    if (news == News::Connected) {
        isClaimable_ = false;
    } else if (news == News::Left) {
        allowClaim();
    }
}

void RemoteGame::allowClaim() {
    if (!std::exchange(isClaimable_, true) && referee_.state().inPlay && !referee_.isOver()) {
        report(News::MayClaim);
    }
}

void RemoteGame::closeLink() {
    link_.reset();
    presence_ = Presence::Gone;
}

void RemoteGame::fail(std::string cause) {
    closeLink();
    notePresence(Presence::Gone, News::Failed, std::move(cause));
}

}  // namespace connect4::remote
