#pragma once

#include <connect4/position.hpp>

#include <optional>
#include <stdexcept>
#include <string_view>

namespace connect4::reading {

/// The text has something that is no move, so it may be meant as another form.
class NotMoves : public std::invalid_argument {
public:
    explicit NotMoves(const std::invalid_argument& cause) : std::invalid_argument(cause) {}
};

/// Columns as digits, letters or cells, with move numbers and remarks. `text` is in plainForm().
Reading readMoveList(std::string_view text, const ReadingOptions& options);

/// The move number that `text`, in plainForm(), starts with, as in "3. d2" or "3) d2".
std::optional<int> leadingMoveNumber(std::string_view text);

}  // namespace connect4::reading
