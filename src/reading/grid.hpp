#pragma once

// Finding a board's cells in text, which is in plainForm(), among frames, labels and prose.

#include <optional>
#include <string_view>
#include <vector>

#include "reading/cells.hpp"

namespace connect4::reading {

struct Grid {
    /// As they were written, without their labels. They may differ in length.
    std::vector<Row> rows;
    /// A program printed it, so its first row need not be the top one.
    bool isArray = false;
    bool isOneOfSeveral = false;

    /// Each once, the commonest first.
    std::vector<Symbol> symbols() const;
};

/// Nothing unless there are three or more rows.
std::optional<Grid> findGrid(std::string_view text);

/// All the cells as one row, without the result that a data set may put after them.
Grid flatList(std::string_view text);

/// What a line could be in a board that is written over several.
enum class BoardPart { None, Frame, ColumnLabels, RowWithEmptyCell, OtherRow };
BoardPart boardPartOf(std::string_view line);

}  // namespace connect4::reading
