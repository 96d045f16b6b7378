#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace connect4 {

/// The bare digits of a list of moves, in any of the forms that Game::fromMoves takes. Whether
/// they can be played is not checked. Throws std::invalid_argument, whose message never repeats
/// anything from `text` but printable ASCII.
std::string moveDigits(std::string_view text);

/// The error for the move with this number, counted from 1.
std::invalid_argument badMove(std::size_t number, const std::string& reason);

}  // namespace connect4
