#pragma once

#include <connect4/game.hpp>

#include <stop_token>
#include <vector>

namespace connect4 {

/// For each column of an unfinished game, from the left: the mover's share, in thousandths, of
/// quick trial games that start with it. It proves nothing, and is the same on every machine.
std::vector<int> estimateColumns(const Game& game, const std::stop_token& stop = {});

}  // namespace connect4
