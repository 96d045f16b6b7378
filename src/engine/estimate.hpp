#pragma once

#include <connect4/game.hpp>

#include <stop_token>
#include <vector>

namespace connect4 {

/// Estimates each column of an unfinished game, from the left, as the mover's score in thousandths
/// in quick trial games that start with it. An estimate proves nothing, and is the same on every
/// machine.
std::vector<int> estimateColumns(const Game& game, const std::stop_token& stop = {});

}  // namespace connect4
