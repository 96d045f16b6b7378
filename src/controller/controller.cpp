#include "controller/controller.hpp"

#include <algorithm>
#include <iterator>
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
    Players players = live.players();
    while (const std::optional<Side> side = players.remoteSide()) {
        players[*side].seat = Seat::Here;
        live.setPlayers(players);
    }
    return live;
}

}  // namespace

std::optional<Refused> Controller::objectionTo(const Command& command) const {
    using enum Refused::Reason;
    if (!friend_) {
        const bool needsNetwork = isOneOf<Host, Join>(command) || hostingOf(command) != nullptr;
        return isOneOf<Reply, Say, Resign, Claim, Sit>(command) || (needsNetwork && !network_)
                   ? Refused{NoFriend}
                   : referee_.objectionTo(command);
    }
    if (isOneOf<Sit>(command) && !friend_->isWatching()) {
        return Refused{NoFriend};
    }
    if (const std::optional<room::Request> request = requestFor(command)) {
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
    if (opensGame(command) || isOneOf<Leave, Interrupt>(command)) {
        return changeGame(command);
    }
    // A move that was made before the save belongs in it, though the room has yet to answer.
    Events events = friend_ && isOneOf<Save>(command) ? friend_->awaitAnswers() : Events();
    std::ranges::move(referee_.apply(command), std::back_inserter(events));
    return events;
}

std::optional<room::Request> Controller::requestFor(const Command& command) {
    using room::Action;
    if (const auto* const drop = std::get_if<Drop>(&command)) {
        return room::Request{Action::Move, "", drop->column};
    }
    if (const auto* const say = std::get_if<Say>(&command)) {
        return room::Request{Action::Say, say->text};
    }
    if (const auto* const reply = std::get_if<Reply>(&command)) {
        return room::Request{reply->agrees ? Action::Yes : Action::No};
    }
    for (const auto& [matches, action] : {std::pair{isOneOf<Undo>(command), Action::Undo},
                                          {isOneOf<Rematch>(command), Action::Again},
                                          {isOneOf<Resign>(command), Action::Resign},
                                          {isOneOf<Claim>(command), Action::Claim},
                                          {isOneOf<Sit>(command), Action::Sit}}) {
        if (matches) {
            return room::Request{action};
        }
    }
    return std::nullopt;
}

Events Controller::part(const Command& command) {
    const bool isInterruption = isOneOf<Interrupt>(command);
    const std::unique_ptr<room::Client> client = std::move(friend_);
    // A friend is left waiting only for someone who can come back.
    const bool canComeBack = !client->isHost() || network_->canBeResumed();
    Events events = isInterruption && canComeBack ? Events() : client->leave();
    const bool isUnderWay = referee_.state().inPlay && !referee_.isOver();
    if (client->isHost()) {
        const auto* const leave = std::get_if<Leave>(&command);
        const bool isToBeKept = leave != nullptr && leave->present == Unsaved::Keep && isUnderWay;
        const bool keeps = canComeBack && (isInterruption || isToBeKept);
        network_->stopHosting(keeps);
        keeps ? referee_.noteKeptByRoom() : void();
    } else if (isInterruption && isUnderWay) {
        const bool saves = referee_.state().settings.autoSave;
        events.emplace_back(CanRejoin{client->invitations().front(),
                                      saves ? referee_.store().archive().path() : ""});
    }
    return events;
}

void Controller::host(const InterruptedGame& game) {
    friend_ = std::make_unique<room::Client>(
        referee_, network_->host(game, referee_.state().settings.colours), std::nullopt,
        game.origin);
    referee_.takeOptionsOf(game);
}

Events Controller::changeGame(const Command& command) {
    const bool meetsFriend = isOneOf<Host, Join>(command) || hostingOf(command) != nullptr;
    const bool hadFriend = friend_ != nullptr;
    Events events = hadFriend ? part(command) : Events();
    const auto add = [&](const Events& more) {
        events.insert(events.end(), more.begin(), more.end());
    };
    // A friend's game must not stay in play without the friend, even if what follows throws.
    if (meetsFriend || (hadFriend && opensGame(command))) {
        add(referee_.apply(Leave{}));
    }
    if (const auto* const join = std::get_if<Join>(&command)) {
        friend_ = std::make_unique<room::Client>(
            referee_, room::Network::Hosted{network_->call(join->invitation), {join->invitation}},
            join->name);
    } else if (meetsFriend) {
        const auto* const invite = std::get_if<Host>(&command);
        host(invite != nullptr ? InterruptedGame{referee_.entryFor(invite->live), {}}
                               : std::get<Resume>(command).game);
        add({FriendNews{FriendNews::Kind::Invited}});
    } else if (const auto* const start = std::get_if<Start>(&command)) {
        add(referee_.apply(Start{withoutRemoteSeat(start->live), start->present, start->bookmark}));
    } else {
        add(referee_.apply(command));
    }
    return events;
}

}  // namespace connect4::play
