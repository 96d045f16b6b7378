#pragma once

#include <connect4/game.hpp>

#include <random>

namespace connect4::test {

/// The exact score by trying every move on a NaiveBoard, with no pruning of any kind.
int minimaxScore(const Game& game);

/// The same for playing `column`.
int minimaxScore(const Game& game, int column);

/// An unfinished game with `cellsLeft` empty cells. Its players avoid wins, and mostly avoid
/// leaving one, so that there is something to search.
Game randomPosition(Size size, int cellsLeft, std::mt19937& random);

}  // namespace connect4::test
