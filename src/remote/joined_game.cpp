// The guest's side. It follows the host's states, but only as far as the rules and this player's
// own requests allow: a host can't move, resign or agree for its guest.

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <span>
#include <stdexcept>
#include <utility>

#include "remote/host_check.hpp"
#include "remote/remote_game.hpp"

namespace connect4::remote {
namespace {

/// In a guest's record, while the host may take back its last two moves without the guest's seeing.
constexpr std::string_view openUndoComment = "# an undo was asked for, and not yet answered\n";

/// The record that a guest made of this game before being interrupted: the latest between these
/// two, if the game has gone on from it. So no other game's moves are ever saved over.
std::optional<NumberedGame> earlierRecordOf(const SharedGame& shared, const Archive& archive) {
    std::optional<SavedGame> latest;
    try {
        archive.forEachRecent([&](const SavedGame& saved) {
            const auto plays = [&](const Player& player) {
                return player.nameOrSymbol() == saved.players.first.nameOrSymbol() ||
                       player.nameOrSymbol() == saved.players.second.nameOrSymbol();
            };
            latest = plays(shared.players.first) && plays(shared.players.second) ? saved : latest;
        });
    } catch (const std::runtime_error&) {
        return std::nullopt;  // A save will say what is wrong with the file.
    }
    if (!latest || latest->players != shared.players) {
        return std::nullopt;
    }
    const int unsure = latest->otherLines == openUndoComment ? 2 : 0;
    const int sure = std::max(latest->game.moveCount() - unsure, 0);
    const bool isThisGame = latest->result().isOver()
                                ? latest->game == shared.game && latest->result() == shared.result()
                                : shared.game.upTo(sure) == latest->game.upTo(sure);
    return isThisGame ? std::optional(NumberedGame{0, *latest}) : std::nullopt;
}

class JoinedGame final : public RemoteGame {
public:
    JoinedGame(play::Referee& referee, std::unique_ptr<Link> link, const play::Join& join)
        : RemoteGame(referee, std::move(link), {join.invitation}), trustsHost_(join.trustsHost) {}

    bool isHost() const override { return false; }

private:
    using News = play::FriendNews::Kind;
    using Kind = Request::Kind;

    /// The first state completes it.
    void connected(const Arrival& /*arrival*/) override { isFirstState_ = true; }

    bool awaitsAnswer() const override { return !asked_.empty(); }

    void carryOut(const Request& request) override {
        if (request.kind == Kind::Say) {
            send(request);
        } else if (request.kind == Kind::Claim) {
            // The host's game stays unfinished, so there is no game to go back to.
            stopCalling();
            advanceTo(shared().after(request, ourSide()));
        } else if (shared().proposal == Proposal{request.kind, ourSide()}) {
            report(News::WasAsked);
        } else if (std::ranges::count(asked_, request.kind, &Request::kind) == 0) {
            asked_.push_back(request);
            presence() == Presence::Here ? void() : report(News::Held);
            asked_.size() == 1 ? sendNext() : void();
        } else if (request.kind == Kind::Move) {
            report({play::Refused{play::Refused::Reason::NotYourTurn}});
        }
    }

    /// Sends the first request that still makes sense. Only one is ever on its way, so that each
    /// state can be told to be its answer or not.
    void sendNext() {
        for (; !asked_.empty(); asked_.pop_front()) {
            if (const auto objection = shared().objectionTo(asked_.front(), ourSide())) {
                report({*objection});
            } else if (shared().proposal != Proposal{asked_.front().kind, ourSide()}) {
                break;
            }
        }
        noteOpenUndo();
        if (!asked_.empty()) {
            // Once the host has agreed to a rematch, it can't tell us this game again.
            if (asked_.front().kind == Kind::Again && referee().saveIsDue()) {
                report(referee().apply(play::Save{}));
            }
            send(asked_.front());
        }
    }

    void stopCalling() {
        asked_.clear();
        noteOpenUndo();
        closeLink();
    }

    void send(const Request& request) {
        if (presence() == Presence::Here && !isFirstState_) {
            link()->send(format(request) + '\n');
        }
    }

    void noteOpenUndo() {
        const bool isOpen = shared().proposal == Proposal{Kind::Undo, ourSide()} ||
                            (awaitsAnswer() && asked_.front().kind == Kind::Undo);
        if (isOpen != (referee().state().live.record().otherLines == openUndoComment)) {
            report(referee().annotate(std::string(isOpen ? openUndoComment : "")));
        }
    }

    void received(std::string_view line) override {
        try {
            const HostMessage message = readHostMessage(line);
            if (!referee().state().inPlay && !std::holds_alternative<SharedGame>(message)) {
                throw std::invalid_argument("it sent no game");
            }
            std::visit([this](const auto& which) { this->take(which); }, message);
        } catch (const std::invalid_argument& error) {
            fail(fmt::format("the host is not playing this game by the rules: {}", error.what()));
        }
    }

    void take(const Request& request) {
        if (request.kind == Kind::Say) {
            report(News::Said, request.text);
        } else if (request.kind == Kind::Bye) {
            notePresence(Presence::Gone, News::Left);
            stopCalling();
        } else {
            report(News::Declined);
            if (shared().questionFor(opponent(ourSide()))) {
                advanceTo(shared().after(request, opponent(ourSide())));
            } else if (awaitsAnswer()) {
                takeAnswer();
            }
        }
    }

    void take(const play::Refused& refused) {
        if (awaitsAnswer()) {
            report({refused});
            takeAnswer();
        }
    }

    void take(SharedGame told) {
        told.players[opponent(told.guest)].seat = Seat::Remote;
        const bool hasReturned = std::exchange(isFirstState_, false);
        if (hasReturned) {
            notePresence(Presence::Here, News::Connected);
        }
        if (!referee().state().inPlay) {
            start(told);
            return;
        }
        Course course;
        try {
            course = courseBetween(shared(), told,
                                   awaitsAnswer() ? std::optional(asked_.front()) : std::nullopt,
                                   hasReturned);
        } catch (const std::invalid_argument&) {
            if (!trustsHost_) {
                throw;
            }
            asked_.clear();
            report(referee().apply(play::Leave{}));
            start(told);
            return;
        }
        for (SharedGame& step : course.steps) {
            step.players = told.players;
            advanceTo(step);
        }
        if (course.hasGuestsRequest) {
            asked_.pop_front();
        }
        if (hasReturned) {
            // Only a move or a resignation still means the same after a lost connection.
            std::erase_if(asked_, [](const Request& request) {
                return request.kind != Kind::Move && request.kind != Kind::Resign;
            });
        }
        course.hasGuestsRequest || hasReturned ? sendNext() : noteOpenUndo();
    }

    void takeAnswer() {
        asked_.pop_front();
        sendNext();
    }

    /// A guest who starts afresh must take the host's word for what has been.
    void start(const SharedGame& told) {
        LiveGame live(told.game.upTo(told.opening), told.players);
        for (const int column : std::span(told.game.moves()).subspan(live.game().moves().size())) {
            live.play(column);
        }
        if (told.concession) {
            live.concede(told.result());
        }
        if (const auto earlier = earlierRecordOf(told, referee().store().archive())) {
            live.setOrigin(earlier);
            live.setOtherLines(earlier->saved.otherLines);
        }
        report(referee().apply(play::Start{live}));
        advanceTo(told);
        noteOpenUndo();
    }

    void leave(bool isInterruption) override {
        if (isInterruption && !referee().isOver()) {
            const bool saves = referee().state().settings.autoSave;
            report({play::CanRejoin{invitations().front(),
                                    saves ? referee().store().archive().path() : ""}});
            return;
        }
        send({Kind::Bye});
        // What the host did before it read that is part of the game, and belongs in our record.
        if (presence() == Presence::Here && !referee().isOver()) {
            asked_.resize(std::min<std::size_t>(asked_.size(), 1));
            link()->awaitClose();
            while (hasNews()) {
                const Arrival arrival = link()->receive();
                if (arrival.kind != Arrival::Kind::Line) {
                    break;
                }
                received(arrival.text);
            }
        }
    }

    bool trustsHost_;
    bool isFirstState_ = false;
    /// This player's requests that have no answer yet. The first has been sent, if we are
    /// connected.
    std::deque<Request> asked_;
};

}  // namespace

std::unique_ptr<RemoteGame> joinedGame(play::Referee& referee, std::unique_ptr<Link> link,
                                       const play::Join& join) {
    return std::make_unique<JoinedGame>(referee, std::move(link), join);
}

}  // namespace connect4::remote
