#include "room/client.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "players/name.hpp"

namespace connect4::room {

Client::Client(play::Referee& referee, Network::Hosted way, std::optional<std::string> name,
               std::optional<SavedGame> origin)
    : referee_(referee),
      link_(std::move(way.link)),
      invitations_(std::move(way.invitations)),
      name_(std::move(name)),
      origin_(std::move(origin)) {}

std::optional<play::Refused> Client::objectionTo(const Request& request) const {
    using enum play::Refused::Reason;
    const Action action = request.action;
    if (!referee_.state().inPlay) {
        return play::Refused{FriendAway};
    }
    if (action == Action::Claim && mayClaimAlone()) {
        return std::nullopt;
    }
    if (action == Action::Sit && !told_->table.emptySeat()) {
        return play::Refused{SeatTaken};
    }
    if (const auto objection = told_->table.objectionTo(request, told_->you)) {
        return objection;
    }
    const auto isMove = [](const auto& asked) { return asked.first.action == Action::Move; };
    if (action == Action::Move && std::ranges::any_of(asked_, isMove)) {
        return play::Refused{NotYourTurn};
    }
    // Only a move or a resignation still means the same once a lost connection is back.
    const bool canWait = action == Action::Move || action == Action::Resign;
    return link_ && (line_ == Line::Open || canWait) ? std::nullopt
                                                     : std::optional(play::Refused{FriendAway});
}

play::Events Client::ask(Request request) {
    if (request.action == Action::Claim && mayClaimAlone()) {
        claimAlone();
        return std::exchange(events_, {});
    }
    if (line_ != Line::Open) {
        report(News::Held);
    }
    request.number = request.action == Action::Say ? ++linesSaid_ % 2 : request.number;
    request.seen = shown_;
    request.side = told_->table.emptySeat();
    link_->send(request);
    asked_.emplace_back(std::move(request), referee_.game());
    return std::exchange(events_, {});
}

play::Events Client::catchUp() {
    if (!isBehind() && hasNotes()) {
        receive();
    }
    if (isBehind()) {
        step();
    }
    if (told_ && !isBehind()) {
        shown_ = told_->version;
        tellNotes();
    }
    return std::exchange(events_, {});
}

play::Events Client::takeNotes() {
    while (hasNotes()) {
        receive();
    }
    tellNotes();
    shown_ = told_ && !isBehind() ? told_->version : shown_;
    return std::exchange(events_, {});
}

play::Events Client::leave() {
    if (link_ && told_ && told_->you && line_ == Line::Open) {
        link_->send({Action::Leave});
        asked_.emplace_back(Request{Action::Leave}, Game());
    }
    // What the friend did before the room heard that is part of the game, and of its record.
    play::Events events = awaitAnswers();
    std::erase_if(events, [](const play::Event& event) {
        return std::holds_alternative<play::FriendNews>(event);
    });
    return events;
}

play::Events Client::awaitAnswers() {
    if (!asked_.empty() && line_ == Line::Open) {
        link_->flush();
        while (referee_.state().inPlay && hasNews()) {
            isBehind() ? step() : receive();
        }
        shown_ = told_->version;
        tellNotes();
    }
    return std::exchange(events_, {});
}

void Client::receive() {
    Arrival arrival = link_->receive();
    if (arrival.kind != Arrival::Kind::News && arrival.kind != Arrival::Kind::Answer) {
        noteTrouble(arrival);
        return;
    }
    const bool isAnswer = arrival.kind == Arrival::Kind::Answer;
    const bool isBack = !isAnswer && std::exchange(line_, Line::Open) != Line::Open;
    if (isAnswer) {
        takeAnswer(arrival.view);
    } else if (isBack) {
        report(News::Reconnected);
    }
    // An answer may overtake the news, and a server that has started again may be behind.
    if (!told_ || isBack || arrival.view.version > told_->version) {
        take(std::move(arrival.view));
    }
}

void Client::noteTrouble(const Arrival& arrival) {
    // Once a host has said goodbye, it is no news that their room is gone.
    const bool isExpected = told_ && told_->table.isHosted && friendsPresence() == Presence::Left;
    if (arrival.kind == Arrival::Kind::Failed) {
        link_.reset();
        asked_.clear();
        isExpected ? void() : report(News::Failed, arrival.cause);
        return;
    }
    line_ = arrival.kind == Arrival::Kind::Lost ? Line::Lost : Line::LongLost;
    const auto isClaim = [](const auto& asked) { return asked.first.action == Action::Claim; };
    if (mayClaimAlone() && std::ranges::any_of(asked_, isClaim)) {
        claimAlone();
    } else if (!isExpected && (line_ == Line::Lost || mayClaimAlone())) {
        report(line_ == Line::Lost ? News::Lost : News::MayClaim);
    }
}

void Client::takeAnswer(const View& view) {
    const auto [request, board] = asked_.front();
    asked_.pop_front();
    // A request is sent again if its answer is lost, and is then refused because it was done.
    const Game later = view.table.present().game.upTo(board.moveCount() + 1);
    const bool wasDone =
        request.action == Action::Move
            ? later.moveString() == board.moveString() + std::to_string(request.number)
            : request.action == Action::Resign;
    if (view.refusal && !wasDone) {
        report({*view.refusal});
    }
}

void Client::take(View view) {
    const bool isFirst = !told_;
    const bool wasSeated = told_ && told_->you;
    told_ = std::move(view);
    if (referee_.state().inPlay && wasSeated != told_->you.has_value()) {
        report(wasSeated ? News::Watching : News::Seated);
    }
    const Table& table = told_->table;
    const std::optional<Side> seat = table.emptySeat();
    if (!name_ || told_->you || !seat || !asked_.empty()) {
        return;
    }
    // A player's dead connection may keep their seat for some seconds after they have come again.
    const bool isOwnSeat =
        !name_->empty() && personKey(table.present().players[*seat].name) == personKey(*name_);
    if (isFirst || isOwnSeat || !table.hasStarted()) {
        asked_.emplace_back(Request{Action::Sit, *name_}, Game());
        link_->send(asked_.back().first);
    }
}

SavedGame Client::target() const {
    const std::vector<SavedGame>& games = told_->table.games;
    const LiveGame& live = referee_.state().live;
    auto game = std::ranges::find(games, live.roomGame(), &SavedGame::roomGame);
    if (!referee_.state().inPlay || game == games.end() || live.result() == game->result()) {
        game = games.end() - 1;
    }
    SavedGame seated = *game;
    const auto place = static_cast<std::size_t>(game - games.begin());
    for (const Side side : {Side::First, Side::Second}) {
        const bool isOurs = told_->you && told_->table.sideIn(place, *told_->you) == side;
        seated.players[side].seat = isOurs ? Seat::Here : Seat::Remote;
    }
    return seated;
}

bool Client::isBehind() const {
    if (!link_ || !told_ || !told_->table.hasStarted()) {
        return false;
    }
    if (!referee_.state().inPlay) {
        return asked_.empty();
    }
    const LiveGame& live = referee_.state().live;
    const SavedGame game = target();
    return live.roomGame() != game.roomGame || live.game() != game.game ||
           live.result() != game.result() || live.players() != game.players ||
           live.players().first.seat != game.players.first.seat ||
           live.players().second.seat != game.players.second.seat;
}

void Client::step() {
    const SavedGame game = target();
    if (!referee_.state().inPlay) {
        // A newcomer is told how things stand, and not how they came to.
        noted_ = told_->version;
        const News presence = isFriendHere() ? News::Connected : News::Absent;
        report(isWatching() ? News::Watching : presence);
        const std::string& own = game.players[told_->you.value_or(Side::First)].nameOrSymbol();
        if (told_->you && !name_.value_or("").empty() && personKey(own) != personKey(*name_)) {
            report(News::Renamed, own);
        }
        openGame(game);
        if (const std::optional<Action> proposal = friendsProposal()) {
            report(proposal == Action::Undo ? News::AsksToUndo : News::AsksToPlayAgain);
        }
    } else if (referee_.state().live.roomGame() != game.roomGame) {
        openGame(game);
    } else {
        report(referee_.stepTowards(game));
    }
}

void Client::openGame(const SavedGame& game) {
    const std::vector<SavedGame>& games = told_->table.games;
    report(referee_.openFromRoom(game, std::span(games).first(games.size() - 1),
                                 told_->table.earlierTally(),
                                 std::exchange(origin_, std::nullopt)));
}

void Client::tellNotes() {
    if (!referee_.state().inPlay) {
        return;
    }
    for (const Note& note : told_->notes) {
        if (note.at > noted_) {
            events_.emplace_back(told_->newsOf(note));
        }
    }
    noted_ = told_->version;
}

bool Client::mayClaimAlone() const {
    const bool hostIsGone = line_ == Line::LongLost || friendsPresence() == Presence::Left;
    return referee_.state().inPlay && told_->table.isHosted && !isHost() && told_->you &&
           !referee_.isOver() && !isBehind() && hostIsGone && (!link_ || line_ != Line::Open);
}

void Client::claimAlone() {
    SavedGame& game = told_->table.games.back();
    game.concession = Result::forfeitOf(opponent(*told_->you));
    report(referee_.stepTowards(target()));
    link_.reset();
    asked_.clear();
}

Presence Client::friendsPresence() const {
    return told_ && told_->you ? told_->table.presence[opponent(*told_->you)] : Presence::Here;
}

bool Client::isFriendHere() const {
    return link_ && line_ == Line::Open && friendsPresence() == Presence::Here;
}

bool Client::isFriendGone() const {
    return !link_ || friendsPresence() == Presence::Left;
}

std::optional<Action> Client::friendsProposal() const {
    return link_ && told_ && told_->you && asked_.empty() ? told_->table.questionFor(*told_->you)
                                                          : std::nullopt;
}

bool Client::waitsForUs() const {
    if (!asked_.empty() || !told_) {
        return false;
    }
    return told_->table.proposal ? friendsProposal().has_value()
                                 : referee_.state().live.isPersonsTurn();
}

void Client::report(const play::Events& events) {
    events_.insert(events_.end(), events.begin(), events.end());
}

void Client::report(News kind, std::string text) {
    std::string name = "the server";
    if (told_ && (told_->table.isHosted || kind != News::Lost)) {
        const Side side = told_->you ? opponent(*told_->you) : told_->table.inviter;
        name = told_->table.present().players[side].nameOrSymbol();
    }
    events_.emplace_back(play::FriendNews{kind, std::move(text), std::move(name)});
}

}  // namespace connect4::room
