#include "match/match.hpp"

#include <utility>

namespace connect4 {

Match::Match(Game game, Players players) : game_(std::move(game)), players_(std::move(players)) {}

Match::Match(const NumberedGame& loaded)
    : game_(loaded.saved.game),
      players_(loaded.saved.players),
      assisted_(loaded.saved.assisted),
      origin_(loaded) {}

bool Match::play(int column) {
    if (!game_.canPlay(column)) {
        return false;
    }
    game_.play(column);
    undone_.clear();
    return true;
}

bool Match::undo() {
    if (game_.moves().empty()) {
        return false;
    }
    undone_.push_back(game_.moves().back());
    game_ = game_.upTo(game_.moveCount() - 1);
    return true;
}

bool Match::redo() {
    if (undone_.empty()) {
        return false;
    }
    game_.play(undone_.back());
    undone_.pop_back();
    return true;
}

void Match::restart() {
    *this = Match(Game(game_.size()), players_);
}

void Match::rematch() {
    *this = Match(Game(game_.size()), players_.swapped());
}

void Match::setPlayers(Players players) {
    players_ = std::move(players);
}

void Match::setOrigin(std::optional<NumberedGame> origin) {
    origin_ = std::move(origin);
}

SavedGame Match::record() const {
    SavedGame saved = origin_ ? origin_->saved : SavedGame();
    saved.game = game_;
    saved.players = players_;
    saved.assisted = assisted_;
    return saved;
}

bool Match::isSaved() const {
    return origin_ && origin_->saved == record();
}

bool Match::hasUnsavedProgress() const {
    return !game_.moves().empty() && !game_.isOver() && !isSaved();
}

}  // namespace connect4
