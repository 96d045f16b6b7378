#pragma once

// How a match between programs is put into words.

#include <string>

#include "match/match.hpp"
#include "wording/invocation.hpp"

namespace connect4::app {

/// The report is empty if disqualifications left no game to play.
std::string matchInWords(const MatchReport& report, const Invocation& invocation);

/// What the move did, and why. The players are B and Y, as in `analyze`.
std::string blunderInWords(const ReviewedMove& move);
/// It shows the position in which the move was played.
std::string commandThatShows(const ReviewedMove& move, const Invocation& invocation);

}  // namespace connect4::app
