#pragma once

// Every --json output, each on one line. Scripts rely on these shapes: add to them, never change.

#include <string>

#include "archive/saved_game.hpp"
#include "archive/statistics.hpp"
#include "engine/analysis.hpp"
#include "match/match.hpp"
#include "review/pages.hpp"
#include "review/puzzle.hpp"
#include "training/progress_report.hpp"

namespace connect4::app {

std::string toJson(const NumberedGame& entry);
std::string toJson(const Statistics& statistics);
std::string toJson(const Game& game, const Analysis& analysis, const std::vector<int>& line,
                   const std::optional<Proof>& proof);
std::string toJson(const ReviewPages& pages);
std::string toJson(const Puzzle& puzzle);
std::string toJson(const MatchReport& report);
/// `command` is the one that takes its advice.
std::string toJson(const ProgressReport& report, const std::string& command);

}  // namespace connect4::app
