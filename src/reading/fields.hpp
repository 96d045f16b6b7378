#pragma once

// One record of a table, in plainForm(), cut into its cells.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4::reading {

using Fields = std::vector<std::string>;

/// The likeliest to part columns, rather than moves, first.
constexpr std::string_view delimiters = "\t;,| ";

/// Quoting is that of RFC 4180. Beyond it, a delimiter within brackets parts nothing, and a run of
/// spaces is one delimiter.
Fields fieldsOf(std::string_view record, char delimiter);

/// The first of `delimiters` that parts it.
std::optional<char> delimiterOf(std::string_view record);

/// Whether its last cell opens a quote and does not close it, so that the next line belongs to it.
bool endsWithinQuotes(std::string_view record);

bool hasExponent(std::string_view field);

/// Moves that a spreadsheet took for a number, as "4455.0", "4,455" or "4.455e+03"; any other text
/// whole. Throws std::invalid_argument if digits were rounded away.
std::string asTyped(std::string_view field);

}  // namespace connect4::reading
