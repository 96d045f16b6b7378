#pragma once

// The JSON that --json prints and that the page gets. Scripts rely on these shapes, so add to them
// and never change them.

#include <nlohmann/json.hpp>

#include <string>

#include "archive/saved_game.hpp"
#include "archive/statistics.hpp"
#include "engine/analysis.hpp"
#include "review/puzzle.hpp"
#include "review/story.hpp"
#include "training/progress_report.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

using Json = nlohmann::ordered_json;

/// [column, row]
Json toJson(Cell cell);
/// "first" or "second"
Json toJson(Side side);
/// "unfinished", "four", "full", "resigned" or "forfeit"
std::string_view endingWord(const Result& result);

/// Each line and each mark, as {"kind", "side", "cells"}.
Json marksJson(const Diagram& diagram);
Json toJson(const NumberedGame& entry);
Json toJson(const Statistics& statistics);
Json toJson(const Game& game, const Analysis& analysis, const std::vector<int>& line,
            const std::optional<Proof>& proof);
/// A review's moves, its turning point and the accuracies. toJson() adds the words that teach it.
Json reviewFactsJson(const Story& story);
Json toJson(const Story& story);
Json toJson(const Puzzle& puzzle);
/// `command` is the shell command that starts the report's next step.
Json toJson(const ProgressReport& report, const std::string& command);

}  // namespace connect4::app
