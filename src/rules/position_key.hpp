#pragma once

#include <connect4/game.hpp>

#include <algorithm>
#include <string>

namespace connect4 {

inline int mirroredColumn(Size size, int column) {
    return size.columns() + 1 - column;
}

/// Two games have the same key if and only if their boards are equal or mirror images, in any order
/// of moves.
inline std::string positionKey(const Game& game) {
    Game mirror(game.size());
    for (const int column : game.moves()) {
        mirror.play(mirroredColumn(game.size(), column));
    }
    return std::min(game.board().toString(), mirror.board().toString());
}

inline bool isSamePosition(const Game& one, const Game& other) {
    return one.moveCount() == other.moveCount() && positionKey(one) == positionKey(other);
}

}  // namespace connect4
