// A room's requests, views and file as text. Each reader takes any bytes, and throws
// std::invalid_argument with a reason that is safe to show.
#pragma once

#include <string>
#include <string_view>

#include "room/room.hpp"

namespace connect4::room {

/// The length is in bytes.
constexpr std::size_t longestRequest = 4096;

std::string format(const Request& request);
Request readRequest(std::string_view text);

std::string format(const View& view);
View readView(std::string_view text);

/// A stored room is one line of ASCII. docs/rooms.md describes it, and every later release must
/// read it.
std::string format(const Room& room);
Room readRoom(std::string_view text);

}  // namespace connect4::room
