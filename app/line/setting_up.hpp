#pragma once

#include <connect4/position.hpp>

#include <optional>
#include <string_view>

#include "io/console.hpp"

namespace connect4::app {

/// Lists the readings, and on a terminal asks which is meant.
std::optional<Reading> askWhichReading(Console& console, const AmbiguousPosition& ambiguity);

/// Reads a position that starts with `firstLine`, or asks for one if that is empty. Moves are for a
/// board of `size`. If there is none, it says why.
std::optional<Reading> askForPosition(Console& console, std::string_view firstLine, Size size);

}  // namespace connect4::app
