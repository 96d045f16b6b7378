#include "controller/controller.hpp"

#include <utility>

namespace connect4::play {
namespace {

bool opensGame(const Command& command) {
    return isOneOf<Start, Resume, Host, Join>(command);
}

const Invitation* hostingOf(const Command& command) {
    const auto* const resume = std::get_if<Resume>(&command);
    return resume != nullptr && resume->game.hosting ? &*resume->game.hosting : nullptr;
}

/// A game that is set up from a friend's is played at this keyboard.
LiveGame withoutRemoteSeat(LiveGame live) {
    if (Players players = live.players(); players.remoteSide()) {
        players[*players.remoteSide()].seat = Seat::Here;
        live.setPlayers(players);
    }
    return live;
}

}  // namespace

std::optional<Refused> Controller::objectionTo(const Command& command) const {
    using enum Refused::Reason;
    if (!friend_) {
        const bool needsNetwork = isOneOf<Host, Join>(command) || hostingOf(command) != nullptr;
        return isOneOf<Reply, Say, Resign, Claim>(command) || (needsNetwork && !network_)
                   ? Refused{NoFriend}
                   : referee_.objectionTo(command);
    }
    if (const std::optional<remote::Request> request = requestFor(command)) {
        return friend_->objectionTo(*request);
    }
    const bool isUnderWay = referee_.state().inPlay && !referee_.isOver();
    if (isUnderWay && isOneOf<AskHint, ShowVerdicts, NoteHelp, NoteReview>(command)) {
        return Refused{NoHelp};
    }
    // Each would change this side's game or players alone.
    if (isOneOf<Redo, Restart, Rename, CallComputer, ShowVerdicts>(command) ||
        (isUnderWay && opensGame(command))) {
        return Refused{NotWithFriend};
    }
    return referee_.objectionTo(command);
}

bool Controller::offers(const Command& command) const {
    const std::optional<Refused> objection = objectionTo(command);
    return !objection || !objection->isOutOfPlace();
}

bool Controller::needsNamesToSave() const {
    const Players& players = referee_.players();
    const auto isNamedPerson = [](const Player& player) {
        return !player.isComputer() && !player.name.empty();
    };
    const bool nobodyIsNamed = (players.first.name.empty() || players.second.name.empty()) &&
                               !isNamedPerson(players.first) && !isNamedPerson(players.second);
    const std::optional<Side> winner = referee_.result().winner;
    return allows(Rename{}) && (referee_.isOver() || !referee_.state().live.origin()) &&
           (nobodyIsNamed || (winner && players[*winner].name.empty()));
}

Events Controller::apply(const Command& command) {
    if (const std::optional<Refused> objection = objectionTo(command)) {
        return {*objection};
    }
    if (const auto request = friend_ ? requestFor(command) : std::nullopt) {
        return friend_->ask(*request);
    }
    return opensGame(command) || isOneOf<Leave, Interrupt>(command) ? changeGame(command)
                                                                    : referee_.apply(command);
}

std::optional<remote::Request> Controller::requestFor(const Command& command) const {
    using remote::Request;
    if (const auto* const drop = std::get_if<Drop>(&command)) {
        return Request::move(referee_.game(), drop->column);
    }
    if (const auto* const say = std::get_if<Say>(&command)) {
        return Request{Request::Kind::Say, say->text};
    }
    if (const auto* const reply = std::get_if<Reply>(&command)) {
        const std::optional<Request::Kind> proposal = friend_->friendsProposal();
        return Request{reply->agrees && proposal ? *proposal : Request::Kind::No};
    }
    if (isOneOf<Undo, Rematch>(command)) {
        return Request{isOneOf<Undo>(command) ? Request::Kind::Undo : Request::Kind::Again};
    }
    if (isOneOf<Resign, Claim>(command)) {
        return Request{isOneOf<Resign>(command) ? Request::Kind::Resign : Request::Kind::Claim};
    }
    return std::nullopt;
}

Events Controller::changeGame(const Command& command) {
    Events events = friend_ ? friend_->part(isOneOf<Interrupt>(command)) : Events();
    const auto add = [&](const Events& more) {
        events.insert(events.end(), more.begin(), more.end());
    };
    // A friend's game must not stay in play without the friend, even if what follows throws.
    if (std::exchange(friend_, nullptr) && opensGame(command)) {
        add(referee_.apply(Leave{}));
    }
    if (const auto* const join = std::get_if<Join>(&command)) {
        add(referee_.apply(Leave{}));
        friend_ = remote::joinedGame(referee_, network_->call(join->invitation, join->name), *join);
    } else if (const auto* const host = std::get_if<Host>(&command)) {
        remote::Network::Listening listening = network_->listen(std::nullopt);
        add(referee_.apply(Leave{}));
        add({FriendNews{FriendNews::Kind::Invited}});
        friend_ = remote::hostedGame(referee_, std::move(listening), host->live);
    } else if (const Invitation* const hosting = hostingOf(command)) {
        remote::Network::Listening listening = network_->listen(*hosting);
        add({FriendNews{FriendNews::Kind::Invited}});
        add(referee_.apply(command));
        friend_ = remote::hostedGame(referee_, std::move(listening), std::nullopt);
    } else if (const auto* const start = std::get_if<Start>(&command)) {
        add(referee_.apply(Start{withoutRemoteSeat(start->live), start->present, start->bookmark}));
    } else {
        add(referee_.apply(command));
    }
    return events;
}

}  // namespace connect4::play
