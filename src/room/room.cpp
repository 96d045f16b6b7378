#include "room/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "players/invitation.hpp"

namespace connect4::room {
namespace {

using News = play::FriendNews::Kind;

bool isAboutPresence(News kind) {
    return play::FriendNews{kind}.isAboutPresence();
}

}  // namespace

void setDate(SavedGame& saved, Time time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::hh_mm_ss clock(time - day);
    saved.date = day;
    saved.time = fmt::format("{:02}:{:02}", clock.hours().count(), clock.minutes().count());
}

SavedGame openingFor(const Request& request) {
    SavedGame opening;
    opening.game = Game(request.size);
    opening.players.first.name = request.text;
    opening.players.second.seat = Seat::Remote;
    return opening;
}

Room Room::make(std::string code, SavedGame opening, Players::Colours colours,
                const std::string& token, Time now) {
    const Side inviter = opponent(opening.players.remoteSide().value());
    opening.players[opponent(inviter)].seat = connect4::Seat::Here;
    opening.roomGame = newRoomId() + "-1";
    Room room{std::move(code), {.games = {std::move(opening)}, .inviter = inviter}, colours};
    room.table.presence[inviter] = Presence::Here;
    room.seats[inviter] = {.holders = {{token, now}}, .heard = now};
    room.gameTimes = {now};
    room.started = room.version = now;
    return room;
}

std::optional<play::Refused> Room::take(const Request& request, Time now) {
    using enum Action;
    noteSender(request, now);
    const Action action = request.action;
    const std::optional<Side> side = sideOf(request.token);
    if (side && isOutOfDate(request)) {
        return play::Refused{play::Refused::Reason::OutOfDate};
    }
    const std::optional<play::Refused> objection = table.objectionTo(request, side);
    if (!objection && side) {
        carryOut(request, *side, now);
    } else if (!objection && action == Sit) {
        sit(request, now);
    }
    return objection;
}

bool Room::isOutOfDate(const Request& request) const {
    using enum Action;
    const Action action = request.action;
    const auto isLaterAnswer = [&](const Note& note) {
        return note.at > request.seen && (note.kind == News::Undone || note.kind == News::Declined);
    };
    // A proposal that is sent again, because its reply was lost, may have had its answer already.
    if ((action == Undo || action == Again) && std::ranges::any_of(notes, isLaterAnswer)) {
        return true;
    }
    // A move or a yes holds only for the board that its sender saw, and any other command about the
    // game holds only for the game that they saw.
    return action >= Move && action <= Claim &&
           request.seen < (action == Move || action == Yes ? gameTimes.back() : started);
}

void Room::noteSender(const Request& request, Time now) {
    for (const Side side : {Side::First, Side::Second}) {
        Seat& seat = seats[side];
        const auto holder = std::ranges::find(seat.holders, request.token, &Holder::token);
        if (holder == seat.holders.end()) {
            continue;
        }
        // A wait for news that was on its way when its sender left does not bring them back.
        const bool isWaiting = request.action == Action::Look && request.seen;
        if (holder + 1 != seat.holders.end()) {
            seat.holders.erase(holder + 1, seat.holders.end());
            addNote(News::TookSeatBack, side, now);
            setPresence(side, Presence::Here, now);
            isUnwritten = true;
        } else if (request.action != Action::Leave &&
                   (!isWaiting || table.presence[side] != Presence::Left)) {
            setPresence(side, Presence::Here, now);
        }
        const int kept = std::clamp(request.kept, seat.kept, table.finishedCount());
        isUnwritten = std::exchange(seat.kept, kept) != kept || isUnwritten;
        seat.seen = std::max(seat.seen, request.seen.value_or(Time()));
        seat.heard = now;
        return;
    }
    watchers[request.token] = now;
}

void Room::sit(const Request& request, Time now) {
    constexpr std::size_t mostHolders = 8;
    const std::optional<Side> side =
        request.side ? request.side : viewFor(request).table.seatFor(request.text);
    if (!side) {
        return;
    }
    std::vector<Holder>& holders = seats[*side].holders;
    if (table.presence[*side] == Presence::Awaited) {
        table.games.back().players = table.playersWithName(*side, request.text);
        // The time that the inviter was away to send the link must not count towards a claim.
        seats[table.inviter].heard = now;
        if (table.presence[table.inviter] == Presence::LongAway) {
            setPresence(table.inviter, Presence::Away, now);
        }
    } else if (!holders.empty()) {
        addNote(News::TookSeat, *side, now);
    }
    if (holders.size() == mostHolders) {
        holders.erase(holders.begin() + 1);
    }
    holders.push_back({request.token, nextVersion(now)});
    watchers.erase(request.token);
    seats[*side].kept = 0;
    seats[*side].heard = now;
    setPresence(*side, Presence::Here, now);
    isUnwritten = true;
}

void Room::carryOut(const Request& request, Side side, Time now) {
    using enum Action;
    SavedGame& present = table.games.back();
    const Action action = request.action;
    const bool isProposal = action == Undo || action == Again;
    if (action == Move) {
        present.game.play(request.number);
        boardChanged(now);
    } else if (action == Resign || action == Claim) {
        present.concession =
            action == Resign ? Result::resignationOf(side) : Result::forfeitOf(opponent(side));
        boardChanged(now);
    } else if (action == Yes || (isProposal && table.questionFor(side))) {
        grantProposal(now);
    } else if (isProposal && !table.proposal) {
        table.proposal = {action, side};
        addNote(action == Undo ? News::AsksToUndo : News::AsksToPlayAgain, side, now);
    } else if (action == No) {
        table.proposal.reset();
        addNote(News::Declined, side, now);
    } else if (action == Say) {
        // A request is sent again if its reply is lost, but the words must be said only once.
        const std::string line =
            fmt::format("{} {} {}", request.seen.value_or(Time()).time_since_epoch().count(),
                        request.number, request.text);
        if (std::exchange(seats[side].lastSaid, line) != line) {
            addNote(News::Said, side, now, request.text);
        }
    } else if (action == Sit && table.finishedCount() == 0 &&
               (!table.hasStarted() || present.players[side].name.empty())) {
        present.players = table.playersWithName(side, request.text);
        nextVersion(now);
    } else if (action == Leave) {
        table.proposal.reset();
        setPresence(side, Presence::Left, now);
    } else {
        return;
    }
    isUnwritten = true;
}

void Room::grantProposal(Time now) {
    const auto [action, asker] = table.proposal.value();
    if (action == Action::Undo) {
        SavedGame& present = table.games.back();
        present.game = present.game.upTo(table.countAfterUndoBy(asker));
        present.opening = std::min(present.opening, present.game.moveCount());
        boardChanged(now);
        addNote(News::Undone, opponent(asker), now);
    } else {
        startNextGame(now);
        addNote(News::PlaysAgain, asker, now);
    }
}

void Room::startNextGame(Time now) {
    const Players& players = table.present().players;
    // A player with no name keeps their letter, which is all that a record knows them by.
    const bool areNamed = !players.first.name.empty() && !players.second.name.empty();
    SavedGame next;
    next.game = Game(table.present().game.size());
    next.players = players.swapped(areNamed ? colours : Players::Colours::OfPeople);
    next.roomGame = fmt::format("{}-{}", table.roomId(), table.games.size() + 1);
    table.games.push_back(std::move(next));
    table.presence.swapSides();
    table.inviter = table.guest();
    seats.swapSides();
    for (Note& note : notes) {
        note.side = opponent(note.side);
    }
    gameTimes.emplace_back();
    boardChanged(now);
    started = version;
}

void Room::boardChanged(Time now) {
    // Playing on is one way to decline a proposal.
    table.proposal.reset();
    gameTimes.back() = nextVersion(now);
}

void Room::setPresence(Side side, Presence presence, Time now) {
    const Presence before = std::exchange(table.presence[side], presence);
    if (before == presence) {
        return;
    }
    isUnwritten = isUnwritten || before == Presence::Left;
    nextVersion(now);
    // A phone comes and goes all evening, so only the latest such note is kept beside the chat.
    if (presence != Presence::LongAway) {
        std::erase_if(notes, [&](const Note& note) {
            return note.side == side && isAboutPresence(note.kind);
        });
        const News absence = presence == Presence::Left ? News::Left : News::Lost;
        addNote(presence == Presence::Here ? News::Connected : absence, side, now);
    }
    if (!table.objectionTo({Action::Claim}, opponent(side))) {
        addNote(News::MayClaim, side, now);
    }
}

void Room::noteHangUp(std::string_view token, Time now) {
    if (const auto side = sideOf(token); side && table.presence[*side] == Presence::Here) {
        seats[*side].heard = now;
        setPresence(*side, Presence::Away, now);
    }
}

void Room::tick(Time now) {
    for (const Side side : {Side::First, Side::Second}) {
        const auto silence = now - seats[side].heard;
        if (table.presence[side] == Presence::Here && silence >= longestSilence) {
            setPresence(side, Presence::Away, now);
        }
        if (table.presence[side] == Presence::Away && silence >= absenceUntilClaim) {
            setPresence(side, Presence::LongAway, now);
        }
    }
    std::erase_if(watchers,
                  [&](const auto& other) { return now - other.second >= longestSilence; });
}

void Room::reopen(Time now) {
    for (const Side side : {Side::First, Side::Second}) {
        seats[side].heard = now;
        if (table.presence[side] == Presence::Here || table.presence[side] == Presence::LongAway) {
            table.presence[side] = Presence::Away;
        }
    }
    nextVersion(now);
}

Time Room::nextVersion(Time now) {
    return version = std::max(version + Time::duration(1), now);
}

void Room::addNote(News kind, Side side, Time now, std::string text) {
    constexpr std::size_t mostNotes = 40;
    notes.push_back({nextVersion(now), kind, side, std::move(text)});
    if (notes.size() > mostNotes) {
        notes.erase(notes.begin());
    }
}

View Room::viewFor(const Request& request) const {
    View view = wholeView(request.zone);
    view.you = sideOf(request.token);
    const Time since = view.you ? seats[*view.you].holders.back().since : Time::max();
    std::erase_if(view.notes, [&](const Note& note) {
        const bool isAboutSeat = isAboutPresence(note.kind) || note.kind == News::TookSeat;
        const bool isPublic = (isAboutSeat && note.kind != News::MayClaim) ||
                              note.kind == News::Undone || note.kind == News::TookSeatBack;
        return (!isPublic && note.at < since) || (isAboutSeat && note.side == view.you);
    });
    // A game that release 2 or 3 interrupted has started, but its guest has no token. To those who
    // have no seat, the guest's seat is therefore as free as in a new room.
    if (!view.you && seats[table.guest()].holders.empty()) {
        view.table.presence[table.guest()] = Presence::Awaited;
    }
    return view;
}

View Room::wholeView(std::chrono::minutes zone) const {
    View view{.version = version, .table = table, .notes = notes};
    for (std::size_t place = 0; place < gameTimes.size(); ++place) {
        setDate(view.table.games[place], gameTimes[place] + zone);
    }
    return view;
}

bool Room::knows(const std::string& token) const {
    return watchers.contains(token) || std::ranges::any_of(seats.values, [&](const Seat& seat) {
               return std::ranges::count(seat.holders, token, &Holder::token) > 0;
           });
}

std::optional<Side> Room::sideOf(std::string_view token) const {
    for (const Side side : {Side::First, Side::Second}) {
        if (!seats[side].holders.empty() && seats[side].holders.back().token == token) {
            return side;
        }
    }
    return std::nullopt;
}

}  // namespace connect4::room
