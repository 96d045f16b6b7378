#pragma once

// Every --json output, each on one line. Scripts rely on these shapes: add to them, never change.

#include <string>

#include "archive/saved_game.hpp"
#include "archive/statistics.hpp"

namespace connect4::app {

std::string toJson(const NumberedGame& entry);
std::string toJson(const Statistics& statistics);

}  // namespace connect4::app
