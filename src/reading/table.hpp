#pragma once

#include <span>

#include "reading/position.hpp"

namespace connect4::reading {

/// The part of the input that holds one position. It is a line, the lines of a row whose quoted
/// field has line ends, or a group of lines that are one board, object or numbered list.
struct Record {
    std::string text;
    std::size_t lines = 1;
    bool isGroup = false;
};

// fields.cpp cuts a record into its fields, with libcsv.

using Fields = std::vector<std::string>;

/// The record's fields, at least one, each in plainForm(). A run of spaces is one delimiter.
Fields fieldsOf(std::string_view record, char delimiter);
/// The likeliest of the delimiters that split the record, or else a comma.
char delimiterOf(std::string_view record);
/// Whether the last field opens a quote and does not close it, so that the next line belongs to it.
bool endsWithinQuotes(std::string_view record);
/// The digits of moves that a spreadsheet took for a number, as "4455.0", "4,455" or "4.455e+03".
/// Any other text comes back whole, and so does a number whose digits were rounded away.
std::string withoutNumberFormat(std::string_view field);

struct Columns {
    std::size_t first = 0;
    /// It is more than 1 in a table that has a column for each cell or each move.
    std::size_t count = 1;
};

/// Finds a table's header and the column with its positions, and takes each row's position.
class PositionTable {
public:
    /// `column` is the user's choice, or "". Until examine(), there is no header and no column.
    PositionTable(ReadingOptions options, std::string_view column)
        : options_(std::move(options)), column_(stripped(plainForm(column), " ")) {}

    /// Whether the line has the names of columns, and no data.
    bool mayBeHeader(std::string_view line) const;
    /// Works the table out from its first records, and returns how many of them are titles and the
    /// header. Throws std::invalid_argument if it is not clear which column to read.
    std::size_t examine(std::span<const Record> records);

    bool hasHeader() const { return !header_.empty(); }
    bool hasColumns() const { return delimiter_.has_value(); }

    /// Whether a later record is blank, a comment, the header again, or Markdown's line under it.
    bool skips(std::string_view record) const;
    /// The text of the record's position. Throws std::invalid_argument if it doesn't fit the table.
    std::string positionIn(std::string_view record) const;

private:
    bool isSurelyHeader(std::string_view line) const;
    bool holdsPosition(std::string_view line) const;
    bool isText(std::string_view line) const;
    void chooseColumns(const std::vector<std::string_view>& rows);

    ReadingOptions options_;
    std::string column_;
    std::string header_;
    std::string markdownRule_;
    /// There is no delimiter if each record is a position as a whole.
    std::optional<char> delimiter_;
    std::size_t width_ = 0;
    Columns columns_;
};

}  // namespace connect4::reading
