#pragma once

#include "api/json.hpp"
#include "match/match.hpp"

namespace connect4::app {

/// The output of `match --json`. Scripts rely on its shape, as on those of api/json.hpp.
Json toJson(const MatchReport& report);

}  // namespace connect4::app
