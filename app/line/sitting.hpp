#pragma once

#include "io/console.hpp"
#include "line/board_view.hpp"
#include "match/match.hpp"

namespace connect4::app {

/// Everything that lasts from the start of the line game until the players leave.
struct Sitting {
    Console& console;
    Match match;
    Layout layout = Layout::Classic;
    bool quit = false;
};

}  // namespace connect4::app
