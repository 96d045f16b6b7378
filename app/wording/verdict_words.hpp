#pragma once

// How what the solver proves is put into words.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/analysis.hpp"
#include "players/players.hpp"

namespace connect4::app {

/// "win", "draw", "loss" or "unknown".
std::string_view kindWord(Verdict::Kind kind);

/// "win in 5", "draw", "loss in at most 3", "draw or win", "unknown".
std::string verdictInWords(const Verdict& verdict);

/// Three short words to stack under a column, such as "win", "in 5", "best". Any may be empty.
std::array<std::string, 3> columnLabel(const Analysis& analysis, int column);

/// "column 3", "columns 3 and 5", "columns 2, 3 and 5", with "or" for "and" if wanted.
std::string columnsInWords(const std::vector<int>& columns, std::string_view conjunction = "and");

/// "Ann can force a win in 5.", and the like. `mover` is whom the verdict is for.
std::string outlook(const Verdict& verdict, const Players& players, Side mover);

/// "Best: column 4 (win in 21).", or what can be said short of that.
std::string bestInWords(const Analysis& analysis);

}  // namespace connect4::app
