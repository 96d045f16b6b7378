// A room as its page gets it. web/src/room/shapes.ts has the same shapes.
#pragma once

#include "api/json.hpp"
#include "room/table.hpp"

namespace connect4::app::web {

/// It has the finished games from the place `kept` on, which the page has yet to copy, and the
/// one on the board if that is over.
Json roomJson(const room::View& view, int kept);

}  // namespace connect4::app::web
