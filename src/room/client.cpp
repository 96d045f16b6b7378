#include "room/client.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "players/name.hpp"

namespace connect4::room {

Client::Client(play::Referee& referee, Network::Access way, std::optional<std::string> name,
               std::optional<SavedGame> origin)
    : referee_(referee),
      link_(std::move(way.link)),
      invitations_(std::move(way.invitations)),
      name_(std::move(name)),
      origin_(std::move(origin)) {}

std::optional<play::Refused> Client::objectionTo(const Request& request) const {
    using enum play::Refused::Reason;
    const Action action = request.action;
    if (!isInPlay()) {
        return play::Refused{FriendAway};
    }
    if (action == Action::Claim && mayClaimAlone()) {
        return std::nullopt;
    }
    if (action == Action::Sit && !view_->table.emptySeat()) {
        return play::Refused{SeatTaken};
    }
    if (const auto objection = view_->table.objectionTo(request, view_->you)) {
        return objection;
    }
    if (action == Action::Move && awaitsAnswerTo(Action::Move)) {
        return play::Refused{NotYourTurn};
    }
    // Only a move or a resignation still means the same once a lost connection is back.
    const bool canWait = link_ && (action == Action::Move || action == Action::Resign);
    return isConnected() || canWait ? std::nullopt : std::optional(play::Refused{FriendAway});
}

play::Events Client::ask(Request request) {
    if (request.action == Action::Claim && mayClaimAlone()) {
        claimAlone();
        return std::exchange(events_, {});
    }
    if (!isConnected()) {
        report(News::Held);
    }
    if (request.action == Action::Move) {
        expectedMoves_ = referee_.game().moveString() + std::to_string(request.number);
    } else if (request.action == Action::Say) {
        request.number = ++linesSaid_ % 2;
    }
    request.seen = shownVersion_;
    request.side = view_->table.emptySeat();
    send(std::move(request));
    return std::exchange(events_, {});
}

play::Events Client::catchUp() {
    if (!isBehind() && hasNotes()) {
        receive();
    }
    if (isBehind()) {
        step();
    }
    if (!isBehind()) {
        reportNewNotes();
    }
    return std::exchange(events_, {});
}

play::Events Client::takeNotes() {
    while (hasNotes()) {
        receive();
    }
    reportNewNotes();
    return std::exchange(events_, {});
}

play::Events Client::awaitAnswers() {
    if (!unanswered_.empty() && isConnected()) {
        link_->flush();
        while (isInPlay() && hasNews()) {
            isBehind() ? step() : receive();
        }
        reportNewNotes();
    }
    return std::exchange(events_, {});
}

play::Events Client::leave() {
    if (isConnected() && view_ && view_->you) {
        send({Action::Leave});
    }
    // What the friend did before the room heard of our leaving belongs in the game's record.
    play::Events events = awaitAnswers();
    std::erase_if(events, [](const play::Event& event) {
        return std::holds_alternative<play::FriendNews>(event);
    });
    return events;
}

void Client::send(Request request) {
    unanswered_.push_back(request.action);
    link_->send(std::move(request));
}

void Client::receive() {
    Arrival arrival = link_->receive();
    const bool isBack = arrival.kind == Arrival::Kind::News && !isConnected();
    if (isBack) {
        connection_ = Connection::Open;
        report(News::Reconnected);
    } else if (arrival.kind == Arrival::Kind::Answer) {
        takeAnswer(arrival.view);
    } else if (arrival.kind != Arrival::Kind::News) {
        takeFailure(arrival);
        return;
    }
    // An answer may overtake the news, and a server that has started again may be behind.
    if (!view_ || isBack || arrival.view.version > view_->version) {
        takeView(std::move(arrival.view));
    }
}

void Client::takeFailure(const Arrival& arrival) {
    // Once a host has left, it is no news that their room is gone.
    const bool isExpected = view_ && view_->table.isHosted && friendsPresence() == Presence::Left;
    if (arrival.kind == Arrival::Kind::Failed) {
        link_.reset();
        unanswered_.clear();
        if (!isExpected) {
            report(News::Failed, arrival.cause);
        }
        return;
    }
    const bool isJustLost = arrival.kind == Arrival::Kind::Lost;
    connection_ = isJustLost ? Connection::Lost : Connection::LongLost;
    if (mayClaimAlone() && awaitsAnswerTo(Action::Claim)) {
        claimAlone();
    } else if (!isExpected && (isJustLost || mayClaimAlone())) {
        report(isJustLost ? News::Lost : News::MayClaim);
    }
}

void Client::takeAnswer(const View& view) {
    const Action action = unanswered_.front();
    unanswered_.pop_front();
    // A request is sent again if its answer is lost, and is then refused because it was done.
    const bool isMovePlayed = view.table.present().game.moveString().starts_with(expectedMoves_);
    const bool wasDone = action == Action::Resign || (action == Action::Move && isMovePlayed);
    if (view.refusal && !wasDone) {
        report({*view.refusal});
    }
}

void Client::takeView(View view) {
    Table& table = view.table;
    for (std::size_t place = 0; place < table.games.size(); ++place) {
        for (const Side side : {Side::First, Side::Second}) {
            const bool isOurs = table.sideIn(place, view.you) == side;
            table.games[place].players[side].seat = isOurs ? Seat::Here : Seat::Remote;
        }
    }
    // A player's dead connection may keep their seat for some seconds after they have come back,
    // so a guest with a name goes on asking for it.
    const bool wantsSeat = name_ && !view.you && (!view_ || !name_->empty() || !table.hasStarted());
    if (wantsSeat && unanswered_.empty() && table.seatFor(*name_)) {
        send({Action::Sit, *name_});
    }
    const bool wasWatching = isWatching();
    view_ = std::move(view);
    if (isInPlay() && wasWatching != isWatching()) {
        report(wasWatching ? News::Seated : News::Watching);
    }
}

const SavedGame& Client::target() const {
    const std::vector<SavedGame>& games = view_->table.games;
    const LiveGame& live = referee_.state().live;
    const auto shown = std::ranges::find(games, live.roomGame(), &SavedGame::roomGame);
    const bool lacksItsResult =
        isInPlay() && shown != games.end() && live.result() != shown->result();
    return lacksItsResult ? *shown : games.back();
}

bool Client::isBehind() const {
    if (!link_ || !view_ || !view_->table.hasStarted()) {
        return false;
    }
    if (!isInPlay()) {
        return unanswered_.empty();
    }
    const LiveGame& live = referee_.state().live;
    const SavedGame& game = target();
    return live.roomGame() != game.roomGame || live.game() != game.game ||
           live.result() != game.result() || live.players() != game.players ||
           live.players().first.seat != game.players.first.seat ||
           live.players().second.seat != game.players.second.seat;
}

void Client::step() {
    const SavedGame& game = target();
    const bool isNewcomer = !isInPlay();
    if (!isNewcomer && referee_.state().live.roomGame() == game.roomGame) {
        report(referee_.stepTowards(game));
        return;
    }
    // A newcomer is told how things stand now, in place of the notes on how that came about.
    if (isNewcomer) {
        reportedVersion_ = view_->version;
        const News presence = isFriendHere() ? News::Connected : News::Absent;
        report(isWatching() ? News::Watching : presence);
        const std::string& own = game.players[view_->you.value_or(Side::First)].nameOrSymbol();
        if (view_->you && !name_.value_or("").empty() && personKey(own) != personKey(*name_)) {
            report(News::Renamed, own);
        }
    }
    const std::span games(view_->table.games);
    report(referee_.openFromRoom(game, games.first(games.size() - 1), view_->table.earlierTally(),
                                 std::exchange(origin_, std::nullopt)));
    if (isNewcomer && friendsProposal()) {
        report(friendsProposal() == Action::Undo ? News::AsksToUndo : News::AsksToPlayAgain);
    }
}

void Client::reportNewNotes() {
    if (!isInPlay()) {
        return;
    }
    for (const Note& note : view_->notes) {
        if (note.at > reportedVersion_) {
            events_.emplace_back(view_->newsOf(note, view_->table.present().players));
        }
    }
    reportedVersion_ = view_->version;
    if (!isBehind()) {
        shownVersion_ = view_->version;
    }
}

bool Client::mayClaimAlone() const {
    const bool hostIsGone =
        connection_ == Connection::LongLost || friendsPresence() == Presence::Left;
    return isInPlay() && view_->table.isHosted && !isHost() && view_->you && !referee_.isOver() &&
           !isBehind() && hostIsGone && !isConnected();
}

void Client::claimAlone() {
    view_->table.games.back().concession = Result::forfeitOf(opponent(*view_->you));
    report(referee_.stepTowards(target()));
    link_.reset();
    unanswered_.clear();
}

bool Client::awaitsAnswerTo(Action action) const {
    return std::ranges::count(unanswered_, action) > 0;
}

Presence Client::friendsPresence() const {
    return view_ && view_->you ? view_->table.presence[opponent(*view_->you)] : Presence::Here;
}

std::optional<Action> Client::friendsProposal() const {
    // Any request but chat that is still on its way may have answered the proposal.
    const bool mayBeAnswered =
        std::ranges::count(unanswered_, Action::Say) < std::ssize(unanswered_);
    return link_ && view_ && view_->you && !mayBeAnswered ? view_->table.questionFor(*view_->you)
                                                          : std::nullopt;
}

bool Client::waitsForUs() const {
    if (!unanswered_.empty() || !view_) {
        return false;
    }
    return view_->table.proposal ? friendsProposal().has_value()
                                 : referee_.state().live.isPersonsTurn();
}

void Client::report(const play::Events& events) {
    events_.insert(events_.end(), events.begin(), events.end());
}

void Client::report(News kind, std::string text) {
    std::string name = "the server";
    if (view_ && (view_->table.isHosted || kind != News::Lost)) {
        const Side side = view_->you ? opponent(*view_->you) : view_->table.inviter;
        name = view_->table.present().players[side].nameOrSymbol();
    }
    events_.emplace_back(play::FriendNews{kind, std::move(text), std::move(name)});
}

}  // namespace connect4::room
