#include <connect4/game.hpp>

#include <stdexcept>

#include "rules/notation.hpp"

namespace connect4 {
namespace {

std::string whyNotPlayable(const Game& game, int column) {
    if (game.isOver()) {
        return "the game was already over";
    }
    if (game.size().hasColumn(column)) {
        return "column " + std::to_string(column) + " is full";
    }
    return "there is no column " + std::to_string(column) + " (columns are 1 to " +
           std::to_string(game.size().columns()) + ")";
}

}  // namespace

std::string Game::moveString() const {
    std::string digits;
    for (const int column : moves_) {
        digits += static_cast<char>('0' + column);
    }
    return digits;
}

std::optional<Side> Game::winner() const {
    // Play stops at a win, so only the side that just moved can have four.
    return won_ ? std::optional(opponent(turn())) : std::nullopt;
}

Outcome Game::outcome() const {
    if (const std::optional<Side> side = winner()) {
        return side == Side::First ? Outcome::FirstWins : Outcome::SecondWins;
    }
    return moveCount() == size().cells() ? Outcome::Draw : Outcome::Unfinished;
}

std::optional<Cell> Game::lastMove() const {
    if (moves_.empty()) {
        return std::nullopt;
    }
    return Cell{moves_.back(), board_.height(moves_.back())};
}

bool Game::canPlay(int column) const {
    return !winner() && size().hasColumn(column) && board_.height(column) < size().rows();
}

void Game::play(int column) {
    if (winner() || !board_.insert(discOf(turn()), column)) {
        throw badMove(moves_.size() + 1, whyNotPlayable(*this, column));
    }
    moves_.push_back(column);
    // Only the latest disc can have made a four, and none before the seventh.
    won_ = moveCount() >= 7 && board_.isInFour({column, board_.height(column)});
}

Game Game::after(int column) const {
    Game later = *this;
    later.play(column);
    return later;
}

Game Game::upTo(int count) const {
    Game earlier(size());
    for (const int column : moves_) {
        if (earlier.moveCount() >= count) {
            break;
        }
        earlier.play(column);
    }
    return earlier;
}

}  // namespace connect4
