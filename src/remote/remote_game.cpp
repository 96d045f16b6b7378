#include "remote/remote_game.hpp"

#include <utility>

namespace connect4::remote {

using News = play::FriendNews::Kind;
using Reason = play::Refused::Reason;

RemoteGame::RemoteGame(play::Referee& referee, std::unique_ptr<Link> link,
                       std::vector<Invitation> invitations)
    : referee_(referee), link_(std::move(link)), invitations_(std::move(invitations)) {}

RemoteGame::Events RemoteGame::apply(const play::Command& command) {
    if (referee_.state().inPlay && referee_.players().remoteSide()) {
        if (const auto* const drop = std::get_if<play::Drop>(&command)) {
            return ask(Request::move(referee_.game(), drop->column));
        }
        if (std::holds_alternative<play::Undo>(command)) {
            return ask({Request::Kind::Undo});
        }
        if (std::holds_alternative<play::Rematch>(command)) {
            return ask({Request::Kind::Again});
        }
    }
    const bool isForGood = std::holds_alternative<play::Interrupt>(command) && !canComeBack();
    if (isForGood || std::holds_alternative<play::Leave>(command) ||
        std::holds_alternative<play::Start>(command)) {
        send(format(Request{Request::Kind::Bye}));
        closeLink();
    }
    tell(command);
    return std::exchange(events_, {});
}

RemoteGame::Events RemoteGame::ask(const Request& request) {
    // A move or a resignation can wait for the friend's return; nothing else means much later.
    const bool keeps =
        link_ && (request.kind == Request::Kind::Move || request.kind == Request::Kind::Resign);
    if (const std::optional<play::Refused> objection = objectionTo(request, ourSide())) {
        report(*objection);
    } else if (presence_ != Presence::Here && !keeps) {
        report(play::Refused{Reason::FriendAway});
    } else {
        carryOut(request);
    }
    return std::exchange(events_, {});
}

RemoteGame::Events RemoteGame::reply(bool agrees) {
    return ask({agrees ? friendsProposal().value_or(Request::Kind::No) : Request::Kind::No});
}

RemoteGame::Events RemoteGame::catchUp() {
    if (events_.empty() && hasNews()) {
        const Arrival arrival = link_->receive();
        if (arrival.kind == Arrival::Kind::Connected) {
            connected(arrival);
        } else if (arrival.kind == Arrival::Kind::Line) {
            received(arrival.text);
        } else if (arrival.kind == Arrival::Kind::Failed) {
            fail(arrival.text);
        } else if (presence_ == Presence::Here) {
            presence_ = Presence::Away;
            report(play::FriendNews{News::Lost, arrival.text});
        }
    }
    return std::exchange(events_, {});
}

std::optional<Request::Kind> RemoteGame::friendsProposal() const {
    return proposal_ && proposal_->side == theirSide() ? std::optional(proposal_->kind)
                                                       : std::nullopt;
}

bool RemoteGame::canComeBack() const {
    return link_ && referee_.state().inPlay &&
           (isHost() ? referee_.store().isResumable() : !referee_.isOver());
}

bool RemoteGame::waitsForUs() const {
    if (awaitsAnswer()) {
        return false;
    }
    return proposal_ ? presence_ == Presence::Here && friendsProposal()
                     : referee_.state().live.isPersonsTurn();
}

std::optional<play::Refused> RemoteGame::objectionTo(const Request& request, Side side) const {
    using enum Request::Kind;
    const Game& game = referee_.game();
    const auto unless = [&](bool allowed, Reason reason) {
        return allowed ? std::nullopt : std::optional(play::Refused{reason, request.column});
    };
    switch (request.kind) {
    case Say:
        return unless(isChat(request.text), Reason::BadChat);
    case No:
        return unless(proposal_ && proposal_->side != side, Reason::NothingAsked);
    case Again:
        return unless(referee_.isOver(), Reason::GameNotOver);
    case Bye:
        return std::nullopt;
    default:
        break;
    }
    if (referee_.isOver() || request.kind == Resign) {
        return unless(!referee_.isOver(), Reason::GameOver);
    }
    if (request.kind == Undo) {
        return unless(accepts(request, side) || countBeforeLastMoveOf(side) >= 0,
                      Reason::NothingToUndo);
    }
    if (game.turn() != side || request.text != game.moveString()) {
        return unless(false, game.turn() != side ? Reason::NotYourTurn : Reason::OutOfDate);
    }
    return unless(game.canPlay(request.column), game.size().hasColumn(request.column)
                                                    ? Reason::ColumnFull
                                                    : Reason::NoSuchColumn);
}

bool RemoteGame::accepts(const Request& request, Side side) const {
    return proposal_ == Proposal{request.kind, opponent(side)};
}

int RemoteGame::countBeforeLastMoveOf(Side side) const {
    return referee_.game().moveCount() - (referee_.game().turn() == side ? 2 : 1);
}

void RemoteGame::tell(const play::Command& command) {
    for (play::Event& event : referee_.apply(command)) {
        report(std::move(event));
    }
}

void RemoteGame::report(play::Event event) {
    events_.push_back(std::move(event));
}

void RemoteGame::send(std::string_view line) {
    if (link_) {
        link_->send(line);
    }
}

void RemoteGame::propose(std::optional<Proposal> proposal) {
    if (std::exchange(proposal_, proposal) == proposal || !proposal) {
        return;
    }
    const News theirs =
        proposal->kind == Request::Kind::Undo ? News::AsksToUndo : News::AsksToPlayAgain;
    report(play::FriendNews{friendsProposal() ? theirs : News::WasAsked});
}

void RemoteGame::noteArrival() {
    presence_ = Presence::Here;
    report(play::FriendNews{News::Connected});
}

void RemoteGame::noteLeaving() {
    presence_ = Presence::Gone;
    proposal_.reset();
    report(play::FriendNews{News::Left});
}

void RemoteGame::fail(std::string cause) {
    presence_ = Presence::Gone;
    proposal_.reset();
    failure_ = cause;
    closeLink();
    report(play::FriendNews{News::Failed, std::move(cause)});
}

}  // namespace connect4::remote
