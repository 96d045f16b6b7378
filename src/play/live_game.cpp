#include "play/live_game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "players/level.hpp"
#include "players/name.hpp"

namespace connect4 {

LiveGame::LiveGame(Game game, Players players)
    : game_(std::move(game)), players_(std::move(players)) {}

LiveGame::LiveGame(const NumberedGame& loaded)
    : game_(loaded.saved.game),
      players_(loaded.saved.players),
      opening_(loaded.saved.opening),
      concession_(loaded.saved.concession),
      forfeitReason_(loaded.saved.forfeitReason),
      helped_(loaded.saved.assisted),
      otherLines_(loaded.saved.otherLines),
      roomGame_(loaded.saved.roomGame),
      origin_(loaded) {}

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

void LiveGame::concede(const Result& concession, std::string forfeitReason) {
    assert(!isOver());
    concession_ = concession;
    forfeitReason_ = std::move(forfeitReason);
    undone_.clear();
}

bool LiveGame::play(int column) {
    if (isOver() || !game_.canPlay(column)) {
        return false;
    }
    opening_ = std::min(opening_, game_.moveCount());
    game_.play(column);
    undone_.clear();
    return true;
}

bool LiveGame::undo() {
    if (!canUndo()) {
        return false;
    }
    takeBackTo(countAfterUndo());
    return true;
}

void LiveGame::takeBackTo(int count) {
    assert(count >= 0 && count <= game_.moveCount());
    undone_.insert(undone_.end(), game_.moves().rbegin(), game_.moves().rend() - count);
    game_ = game_.upTo(count);
    concession_.reset();
    forfeitReason_.clear();
    noteHelp();
}

bool LiveGame::redo() {
    if (!canRedo()) {
        return false;
    }
    do {
        game_.play(undone_.back());
        undone_.pop_back();
    } while (!undone_.empty() && skipsTurn(game_.turn()));
    return true;
}

void LiveGame::setUndone(const std::vector<int>& columns) {
    undone_.clear();
    Game later = game_;
    for (auto next = columns.rbegin(); next != columns.rend() && later.canPlay(*next); ++next) {
        later.play(*next);
        undone_.insert(undone_.begin(), *next);
    }
}

void LiveGame::callComputer(std::optional<int> level) {
    // A finished game keeps the players who played it.
    Players seated = isOver() ? nextPlayers_.value_or(players_) : players_;
    const Side side =
        seated.onlyComputer().value_or(isOver() ? Side::Second : opponent(game_.turn()));
    const std::optional<int> before = seated[side].fitted ? autoLevel : seated[side].level;
    seated.seatComputer(side, level.value_or(before.value_or(defaultLevel)));
    if (seated[side].fitted && players_[side].fitted) {
        seated[side].fitTo(*players_[side].fitted);
    }
    seated.requireDifferentNames();
    if (isOver()) {
        nextPlayers_ = seated;
        return;
    }
    if (seated != players_ && !game_.moves().empty()) {
        noteHelp();
    }
    players_ = seated;
}

void LiveGame::noteHelp() {
    helped_ = true;
}

void LiveGame::restart() {
    *this = LiveGame(Game(game_.size()), nextPlayers_.value_or(players_));
}

void LiveGame::rematch(Players::Colours colours) {
    *this = LiveGame(Game(game_.size()), nextPlayers_.value_or(players_).swapped(colours));
}

void LiveGame::setPlayers(Players players) {
    players_ = std::move(players);
    for (const Side side : {Side::First, Side::Second}) {
        if (nextPlayers_ && !(*nextPlayers_)[side].isComputer()) {
            (*nextPlayers_)[side] = players_[side];
        }
    }
}

void LiveGame::setOrigin(std::optional<NumberedGame> origin) {
    origin_ = std::move(origin);
}

SavedGame LiveGame::record() const {
    SavedGame saved = origin_ ? origin_->saved : SavedGame();
    saved.otherLines = otherLines_;
    if (isOver() && saved.game == game_ && saved.result() == result()) {
        // Stepping back through a finished game changes nothing about how it was played.
        for (const Side side : {Side::First, Side::Second}) {
            if (saved.players[side].level == players_[side].level &&
                saved.players[side].fitted == players_[side].fitted) {
                saved.players[side] = players_[side];
            }
        }
        saved.players.coloursAreSwapped = players_.coloursAreSwapped;
        return saved;
    }
    // A game that is played on outside its room is another game, which the room's must not replace.
    if (players_.remoteSide() || saved.game != game_) {
        saved.roomGame = players_.remoteSide() ? roomGame_ : "";
    }
    saved.game = game_;
    saved.opening = std::min(opening_, game_.moveCount());
    saved.concession = concession_;
    saved.forfeitReason = forfeitReason_;
    saved.players = players_;
    saved.assisted = players_.onlyComputer() ? helped_ : saved.assisted;
    return saved;
}

bool LiveGame::isSaved() const {
    return origin_ && origin_->saved == record();
}

bool LiveGame::hasUnsavedProgress() const {
    return !game_.moves().empty() && !isOver() && !isSaved();
}

}  // namespace connect4
