#pragma once

#include <string_view>

#include "io/console.hpp"
#include "players/players.hpp"

namespace connect4::app {

constexpr std::string_view spokenHelp =
    "To hear the position, type board, moves, column and a number, or row and a number.";

/// If the style is spoken and `line` is one of those questions, answers it and returns true.
bool answerAboutBoard(Console& console, std::string_view line, const Game& game,
                      const Players& players);

}  // namespace connect4::app
