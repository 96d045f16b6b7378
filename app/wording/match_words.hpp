#pragma once

// How a match between programs is put into words.

#include <string>

#include "match/match.hpp"
#include "wording/invocation.hpp"

namespace connect4::app {

/// The whole report of `match`. It is empty if disqualifications left no game to play.
std::string matchInWords(const MatchReport& report, const Invocation& invocation);

/// Says what the move gave away, and what was best. The players are B and Y, as in `analyze`.
std::string blunderInWords(const ReviewedMove& move);
/// The `analyze` command for the position in which the move was played.
std::string commandThatShows(const ReviewedMove& move, const Invocation& invocation);

}  // namespace connect4::app
