#include "play/live_game.hpp"

#include <algorithm>
#include <cassert>

#include "players/level.hpp"
#include "players/name.hpp"

namespace connect4 {

LiveGame::LiveGame(Game game, Players players) {
    current_.opening = game.moveCount();
    current_.game = std::move(game);
    current_.players = std::move(players);
}

LiveGame LiveGame::practice(const Game& position, const Players& players) {
    assert(!position.isOver());
    Players seated = players;
    const Side human = position.turn();
    seated[human].seat = Seat::Here;
    if (players[human].isComputer() || personKey(seated[human].name) == "computer") {
        seated[human] = {seated[human].symbol, ""};
    }
    seated.seatComputer(opponent(human), players[opponent(human)].level.value_or(perfectLevel));
    LiveGame live(position, seated);
    live.noteHelp();
    return live;
}

bool LiveGame::play(int column) {
    if (isOver() || !game().canPlay(column)) {
        return false;
    }
    current_.opening = std::min(current_.opening, game().moveCount());
    current_.game.play(column);
    undone_.clear();
    return true;
}

void LiveGame::concede(const Result& concession, std::string forfeitReason) {
    assert(!isOver());
    current_.concession = concession;
    current_.forfeitReason = std::move(forfeitReason);
    undone_.clear();
}

void LiveGame::takeBackTo(int count) {
    assert(count >= 0 && count <= game().moveCount());
    undone_.insert(undone_.end(), game().moves().rbegin(), game().moves().rend() - count);
    current_.game = game().upTo(count);
    current_.concession.reset();
    current_.forfeitReason.clear();
    noteHelp();
}

void LiveGame::redo() {
    assert(canRedo());
    do {
        current_.game.play(undone_.back());
        undone_.pop_back();
    } while (canRedo() && players().onlyComputer() == game().turn());
}

void LiveGame::setUndone(const std::vector<int>& columns) {
    undone_.clear();
    Game later = game();
    for (auto next = columns.rbegin(); next != columns.rend() && later.canPlay(*next); ++next) {
        later.play(*next);
        undone_.insert(undone_.begin(), *next);
    }
}

void LiveGame::setPlayers(Players players) {
    current_.players = std::move(players);
    for (const Side side : {Side::First, Side::Second}) {
        if (nextPlayers_ && !(*nextPlayers_)[side].isComputer()) {
            (*nextPlayers_)[side] = current_.players[side];
        }
    }
}

void LiveGame::callComputer(std::optional<int> level) {
    Players seated = isOver() ? nextPlayers_.value_or(players()) : players();
    const Side side =
        seated.onlyComputer().value_or(isOver() ? Side::Second : opponent(game().turn()));
    const std::optional<int> before = seated[side].fitted ? autoLevel : seated[side].level;
    seated.seatComputer(side, level.value_or(before.value_or(defaultLevel)));
    if (seated[side].fitted && players()[side].fitted) {
        seated[side].fitTo(*players()[side].fitted);
    }
    seated.requireDifferentNames();
    // A finished game keeps the players who played it.
    if (isOver()) {
        nextPlayers_ = seated;
        return;
    }
    if (seated != players() && !game().moves().empty()) {
        noteHelp();
    }
    current_.players = seated;
}

void LiveGame::restart() {
    *this = LiveGame(Game(game().size()), nextPlayers_.value_or(players()));
}

void LiveGame::rematch(Players::Colours colours) {
    restart();
    current_.players = players().swapped(colours);
}

SavedGame LiveGame::record() const {
    SavedGame earlier = origin_ ? origin_->saved : SavedGame();
    if (isOver() && earlier.standsAs(current_)) {
        // Stepping back through a finished game changes nothing about how it was played, so only
        // the names and symbols are brought up to date.
        for (const Side side : {Side::First, Side::Second}) {
            if (earlier.players[side].level == players()[side].level &&
                earlier.players[side].fitted == players()[side].fitted) {
                earlier.players[side] = players()[side];
            }
        }
        earlier.players.coloursAreSwapped = players().coloursAreSwapped;
        earlier.otherLines = current_.otherLines;
        return earlier;
    }
    SavedGame saved = current_;
    saved.date = earlier.date;
    saved.time = earlier.time;
    saved.opening = std::min(saved.opening, game().moveCount());
    saved.assisted = players().onlyComputer() ? saved.assisted : earlier.assisted;
    // A game that is played on outside its room is another game, which the room must not overwrite.
    if (!players().remoteSide()) {
        saved.roomGame = earlier.game == game() ? earlier.roomGame : "";
    }
    return saved;
}

}  // namespace connect4
