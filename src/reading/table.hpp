#pragma once

#include <connect4/position.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reading/columns.hpp"

namespace connect4::reading {

struct TableOptions {
    /// The name of the column with the positions, or its number from 1. Empty to find it.
    std::string column = {};
    /// Short of a header, no line is passed over: whoever sent it may be waiting for an answer.
    bool answersEveryLine = false;
};

/// Where the positions are in input that has a record for each: a line, or more within quotes.
class PositionTable {
public:
    /// Works that out from the first records. Throws std::runtime_error for a column that is not
    /// there.
    PositionTable(std::span<const std::string> sample, ReadingOptions options,
                  TableOptions table = {});

    /// How many records are titles and the header.
    std::size_t preamble() const { return preamble_; }
    bool hasColumns() const { return delimiter_.has_value(); }

    /// As that of a Reading.
    const std::string& doubt() const { return columns_.doubt; }

    /// Whether a later record is blank, a comment, or the header again.
    bool passesOver(std::string_view record) const;

    /// Throws std::invalid_argument for a record that does not fit the table.
    std::string positionIn(std::string_view record) const;

private:
    /// Returns the records of data, in plainForm().
    std::vector<std::string> passPreamble(std::span<const std::string> sample);
    void findColumns(std::span<const std::string> data);
    bool isHeader(std::string_view record) const;
    bool isData(std::string_view record) const;
    void readHeader(std::string_view firstRow);
    void guessDelimiter(std::span<const std::string> records);

    ReadingOptions options_;
    TableOptions table_;
    std::size_t preamble_ = 0;
    /// The last record of the preamble, and its fields if it is a header and no title.
    std::string header_;
    Fields names_;
    /// Nothing if each record is a position as a whole.
    std::optional<char> delimiter_;
    std::size_t width_ = 0;
    bool hasPictures_ = false;
    Columns columns_;
};

}  // namespace connect4::reading
