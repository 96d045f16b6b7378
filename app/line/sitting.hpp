#pragma once

#include "coach/coach.hpp"
#include "coach/opponent.hpp"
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
    Opponent opponent;
    Layout layout = Layout::Classic;
    /// Save each game when it ends or is left, without asking.
    bool autoSave = false;

    Match match{Game(), Players()};
    Coach coach{};
    /// `hint on`
    bool showsVerdicts = false;
    bool quit = false;
    /// The latest attempt to save failed.
    bool saveFailed = false;
};

}  // namespace connect4::app
