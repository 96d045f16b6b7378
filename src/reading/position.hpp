#pragma once

#include <connect4/position.hpp>

namespace connect4::reading {

/// Whether readPosition() takes it.
bool isPosition(std::string_view text, const ReadingOptions& options);

/// For someone who is at a board of `size`, and has no options to give: moves are for that size,
/// and a grid has its own.
Reading readInPlaceOf(Size size, std::string_view text);

}  // namespace connect4::reading
