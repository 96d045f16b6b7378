// A room as its page gets it. web/src/room/shapes.ts has the same shapes.
#pragma once

#include "api/json.hpp"
#include "room/room.hpp"
#include "web/http.hpp"

namespace connect4::app::web {

/// The room as the request's sender may know it. Its finished games are those that the page has yet
/// to copy, and the one on the board if that is over.
Json roomJson(const room::Room& room, const room::Request& request);

Reply jsonReply(std::string text);
/// The reply that tells a room's client why it gets nothing.
Reply errorReply(unsigned status, std::string_view sentence);

}  // namespace connect4::app::web
