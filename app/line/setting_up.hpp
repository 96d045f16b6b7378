#pragma once

#include <connect4/position.hpp>

#include <optional>
#include <string_view>

#include "io/console.hpp"

namespace connect4::app {

/// Reads a position that starts with `firstLine`, or asks for one if that is empty. Moves are for a
/// board of `size`. If there is none, it says why.
std::optional<Reading> askForPosition(Console& console, std::string_view firstLine, Size size);

}  // namespace connect4::app
