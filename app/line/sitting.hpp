#pragma once

#include "io/console.hpp"
#include "line/board_view.hpp"
#include "match/keeper.hpp"
#include "match/match.hpp"
#include "wording/invocation.hpp"

namespace connect4::app {

/// Everything that lasts from the start of the line game until the players leave.
struct Sitting {
    Console console;
    Keeper keeper;
    Invocation invocation;
    Layout layout = Layout::Classic;
    /// Save each game when it ends or is left, without asking.
    bool autoSave = false;

    Match match{Game(), Players()};
    bool quit = false;
    /// The latest attempt to save failed.
    bool saveFailed = false;
};

}  // namespace connect4::app
