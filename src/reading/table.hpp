#pragma once

#include <connect4/position.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace connect4::reading {

/// Where the positions are in a file that a spreadsheet or a script has saved, a position a line.
class PositionTable {
public:
    /// Works that out from the file's first lines.
    PositionTable(std::span<const std::string> sample, const ReadingOptions& options);

    /// How many lines come before the first position: titles, and the header.
    std::size_t preamble() const { return preamble_; }
    bool hasColumns() const { return delimiter_.has_value(); }

    /// As that of a Reading.
    const std::string& doubt() const { return doubt_; }

    /// Whether a later line is blank, a comment, or the header again.
    bool passesOver(std::string_view line) const;

    /// Throws std::invalid_argument for a number that a spreadsheet has rounded.
    std::string positionIn(std::string_view line) const;

private:
    bool isPosition(std::string_view text) const;
    bool isData(std::string_view line) const;
    /// Returns whether it settles how lines are parted.
    bool readHeader();
    void guessDelimiter(std::span<const std::string> lines);
    void chooseColumn(std::span<const std::string> lines);

    ReadingOptions options_;
    std::size_t preamble_ = 0;
    std::string header_;
    /// Nothing if each line is a position as a whole.
    std::optional<char> delimiter_;
    std::size_t column_ = 0;
    std::size_t columns_ = 0;
    /// With a move to a column, the last column is not one.
    bool endsInAnOutcome_ = false;
    std::string doubt_;
};

}  // namespace connect4::reading
