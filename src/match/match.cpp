#include "match/match.hpp"

#include <utility>

namespace connect4 {

Match::Match(Game game, Players players) : game_(std::move(game)), players_(std::move(players)) {}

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

}  // namespace connect4
