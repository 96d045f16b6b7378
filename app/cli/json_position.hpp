#pragma once

#include <cstddef>
#include <string_view>

#include "reading/position.hpp"

namespace connect4::app {

/// In bytes. A Kaggle episode is far longer than a position may be.
constexpr std::size_t longestJson = std::size_t{1} << 20;

/// Reads a Kaggle episode, or the "moves", "position" or "board" of another JSON object; and any
/// other text as `reader` does. Throws std::invalid_argument.
Reading readJsonOrPosition(std::string_view text, reading::Reader& reader);

}  // namespace connect4::app
