#pragma once

#include <connect4/position.hpp>

#include <bitset>

#include "reading/grid.hpp"

namespace connect4::reading {

/// What the arrays of one input have shown so far, with a bit for each CellOrder.
struct Orders {
    /// Those in which they could be read, and those that give the boards that were taken.
    std::bitset<4> possible = 0b1111;
    std::bitset<4> taken = 0b1111;
};

struct BoardContext {
    /// Its `starter` is in plainForm(), and so is `toMove`, which comes first if it names a disc.
    const ReadingOptions& options;
    std::string_view toMove;
    /// An array narrows them.
    Orders& orders;
};

/// Each doubt has a line of its own.
void addDoubt(Reading& reading, const std::string& doubt);

/// Finds out which symbol is which, and which way up the cells are. Throws std::invalid_argument
/// with what is wrong with the likeliest reading, if no game reaches any.
Reading readGrid(const Grid& grid, const BoardContext& context);

/// The same for a flatList() that has as many cells as a board of the size in the options.
Reading readFlatList(const Grid& list, const BoardContext& context);

}  // namespace connect4::reading
