#include "controller/controller.hpp"

namespace connect4::play {
namespace {

bool opensGame(const Command& command) {
    return isOneOf<Start, Resume, Host, Join>(command);
}

bool needsNetwork(const Command& command) {
    const auto* const resume = std::get_if<Resume>(&command);
    return isOneOf<Host, Join>(command) || (resume != nullptr && resume->game.hosting);
}

/// The request that stands for the command in a room, if there is one.
std::optional<room::Request> requestFor(const Command& command) {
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

void append(Events& events, const Events& more) {
    events.insert(events.end(), more.begin(), more.end());
}

}  // namespace

std::optional<Refused> Controller::objectionTo(const Command& command) const {
    using enum Refused::Reason;
    if (!client_) {
        return isOneOf<Reply, Say, Resign, Claim, Sit>(command) ||
                       (needsNetwork(command) && !network_)
                   ? Refused{NoFriend}
                   : referee_.objectionTo(command);
    }
    if (isOneOf<Sit>(command) && !client_->isWatching()) {
        return Refused{NoFriend};
    }
    if (const std::optional<room::Request> request = requestFor(command)) {
        return client_->objectionTo(*request);
    }
    const bool isUnderWay = referee_.state().inPlay && !referee_.isOver();
    if (isUnderWay && isOneOf<AskHint, ShowVerdicts, NoteHelp, NoteReview>(command)) {
        return Refused{NoHelp};
    }
    // Each of these would change the game or its players here, but not in the room.
    if (isOneOf<Redo, Restart, Rename, CallComputer, ShowVerdicts>(command) ||
        (isUnderWay && opensGame(command))) {
        return Refused{NotWithFriend};
    }
    return referee_.objectionTo(command);
}

bool Controller::offers(const Command& command) const {
    using enum Refused::Reason;
    const std::optional<Refused> objection = objectionTo(command);
    return !objection || (objection->reason != NoFriend && objection->reason != NotWithFriend &&
                          objection->reason != NoHelp && objection->reason != OnlyWatching);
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
    if (const auto request = client_ ? requestFor(command) : std::nullopt) {
        return client_->ask(*request);
    }
    if (opensGame(command) || isOneOf<Leave, Interrupt>(command)) {
        return changeGame(command);
    }
    // A move that was made before the save belongs in it, though the room has yet to answer.
    Events events = client_ && isOneOf<Save>(command) ? client_->awaitAnswers() : Events();
    append(events, referee_.apply(command));
    return events;
}

Events Controller::leaveRoom(const Command& command) {
    const bool isInterruption = isOneOf<Interrupt>(command);
    const std::unique_ptr<room::Client> client = std::move(client_);
    // An interrupted player keeps their seat, but only if they will be able to come back to it.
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

Events Controller::changeGame(const Command& command) {
    const bool hadFriend = client_ != nullptr;
    Events events = hadFriend ? leaveRoom(command) : Events();
    // A friend's game must not stay in play without the friend, even if what follows throws.
    if (needsNetwork(command) || (hadFriend && opensGame(command))) {
        append(events, referee_.apply(Leave{}));
    }
    if (!needsNetwork(command)) {
        append(events, referee_.apply(command));
    } else if (const auto* const join = std::get_if<Join>(&command)) {
        client_ = std::make_unique<room::Client>(
            referee_, room::Network::Access{network_->call(join->invitation), {join->invitation}},
            join->name);
    } else {
        const PlaySettings& settings = referee_.state().settings;
        const auto* const host = std::get_if<Host>(&command);
        const InterruptedGame game =
            host != nullptr
                ? InterruptedGame{referee_.store().entryFor(host->live, settings.askedFor()), {}}
                : std::get<Resume>(command).game;
        client_ = std::make_unique<room::Client>(referee_, network_->host(game, settings.colours),
                                                 std::nullopt, game.origin);
        referee_.takeOptionsOf(game);
        events.emplace_back(FriendNews{FriendNews::Kind::Invited});
    }
    return events;
}

}  // namespace connect4::play
