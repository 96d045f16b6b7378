#pragma once

#include <connect4/position.hpp>

#include "reading/grid.hpp"

namespace connect4::reading {

/// Finds out which symbol is which, and which way up the cells are. Throws std::invalid_argument
/// with what is wrong with the likeliest reading, if no game reaches any.
Reading readGrid(const Grid& grid, const ReadingOptions& options);

/// The same for a flatList() that has as many cells as a board of `size`.
Reading readFlatList(const Grid& list, Size size);

}  // namespace connect4::reading
