#pragma once

// Which columns of a table have the positions.

#include <connect4/position.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "reading/fields.hpp"

namespace connect4::reading {

struct Columns {
    std::size_t first = 0;
    /// More than one where each has a cell or a move.
    std::size_t count = 1;
    /// As that of a Reading.
    std::string doubt = {};
};

/// The place of the column that is best named for positions.
std::optional<std::size_t> namedColumn(const Fields& names);

/// As isPosition(), also where a spreadsheet took it for a number.
bool isPositionCell(std::string_view field, const ReadingOptions& options);

/// `names` is empty without a header, and `rows` are the first. `wanted` is the user's name or
/// number for the column, if any. Throws std::runtime_error if there is no such column.
Columns chooseColumns(const Fields& names, std::span<const Fields> rows, std::string_view wanted,
                      const ReadingOptions& options);

}  // namespace connect4::reading
