// The questions that set up a game: its position, and its players' names.
#pragma once

#include <connect4/position.hpp>

#include <optional>
#include <string_view>

#include "io/console.hpp"
#include "players/players.hpp"

namespace connect4::app {

/// Lists the positions that a text could mean, and on a terminal asks which is meant.
std::optional<Reading> askWhichReading(Console& console, const AmbiguousPosition& ambiguity);

/// Reads a position that starts with `firstLine`, or asks for one if that is empty. Moves are for a
/// board of `size`. If the text is not a position, it prints the reason and returns nothing.
std::optional<Reading> askForPosition(Console& console, std::string_view firstLine, Size size);

/// Asks each person for their name until it is usable. An empty answer keeps the one they have.
Players askForNames(Console& console, Players players);

}  // namespace connect4::app
