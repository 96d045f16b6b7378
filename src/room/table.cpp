#include "room/table.hpp"

#include "players/name.hpp"
#include "text/unicode.hpp"

namespace connect4::room {
namespace {

using Reason = play::Refused::Reason;

std::optional<play::Refused> unless(bool isAllowed, Reason reason) {
    return isAllowed ? std::nullopt : std::optional(play::Refused{reason});
}

bool isChat(std::string_view text) {
    constexpr std::size_t longestChat = 200;
    return !trim(text).empty() && printable(text) == text && excerpt(text, longestChat) == text;
}

std::optional<play::Refused> objectionInGame(const Table& table, const Request& request,
                                             Side side) {
    const Game& game = table.present().game;
    const Presence other = table.presence[opponent(side)];
    if (table.isOver()) {
        return play::Refused{Reason::GameOver};
    }
    switch (request.action) {
    case Action::Move:
        return game.turn() == side ? play::objectionToColumn(game, request.number)
                                   : play::Refused{Reason::NotYourTurn};
    case Action::Undo:
        return other == Presence::Left
                   ? play::Refused{Reason::FriendAway}
                   : unless(table.questionFor(side) || table.countAfterUndoBy(side) >= 0,
                            Reason::NothingToUndo);
    case Action::Claim:
        return unless(other == Presence::LongAway || other == Presence::Left,
                      Reason::TooSoonToClaim);
    default:
        return std::nullopt;
    }
}

}  // namespace

Score Table::earlierTally() const {
    Score tally;
    for (std::size_t place = 0; place + 1 < games.size(); ++place) {
        tally = tally.after(games[place].result());
        std::swap(tally.first, tally.second);
    }
    return tally;
}

std::optional<Side> Table::emptySeat() const {
    for (const Side side : {guest(), inviter}) {
        if (presence[side] != Presence::Here) {
            return side;
        }
    }
    return std::nullopt;
}

std::optional<Side> Table::seatFor(const std::string& name) const {
    for (const Side side : {guest(), inviter}) {
        // A seat fits if its player could have got their name by giving this one.
        const bool fits = name.empty()
                              ? side == guest()
                              : personKey(playersWithName(side, name)[side].nameOrSymbol()) ==
                                    personKey(present().players[side].nameOrSymbol());
        if (presence[side] == Presence::Awaited || (fits && presence[side] != Presence::Here)) {
            return side;
        }
    }
    return std::nullopt;
}

Players Table::playersWithName(Side side, const std::string& name) const {
    Players players = present().players;
    for (const std::string& candidate : {name, std::string("Guest"), std::string("Friend")}) {
        players[side].name = candidate == players[side].symbol ? "" : candidate;
        if (!players.haveSameName()) {
            break;
        }
    }
    return players;
}

std::optional<Action> Table::questionFor(Side side) const {
    return proposal && proposal->side != side ? std::optional(proposal->action) : std::nullopt;
}

int Table::countAfterUndoBy(Side side) const {
    const Game& game = present().game;
    return game.moveCount() - (game.turn() == side ? 2 : 1);
}

std::optional<play::Refused> Table::objectionTo(const Request& request,
                                                std::optional<Side> side) const {
    using enum Action;
    const Action action = request.action;
    if (action == Open || action == Look || action == Review || action == Leave) {
        return std::nullopt;
    }
    if (action == Sit) {
        return unless(side || !request.side || presence[*request.side] != Presence::Here,
                      Reason::SeatTaken);
    }
    if (!side || !hasStarted()) {
        return play::Refused{side ? Reason::FriendAway : Reason::OnlyWatching};
    }
    if (action == Say) {
        return unless(isChat(request.text), Reason::BadChat);
    }
    if (action == Yes || action == No) {
        return unless(questionFor(*side).has_value(), Reason::NothingAsked);
    }
    if (action != Again) {
        return objectionInGame(*this, request, *side);
    }
    if (!isOver() || std::ssize(games) >= mostGames) {
        return play::Refused{isOver() ? Reason::LastGame : Reason::GameNotOver};
    }
    return unless(presence[opponent(*side)] != Presence::Left, Reason::FriendAway);
}

play::FriendNews View::newsOf(const Note& note, const Players& players) const {
    const bool isOwn = note.side == you;
    const Player& named = players[isOwn ? opponent(note.side) : note.side];
    return {note.kind, note.text, named.nameOrSymbol(), isOwn};
}

}  // namespace connect4::room
