// Boards as text. With a spoken style, each function gives sentences in place of a grid.
#pragma once

#include <connect4/game.hpp>

#include <string>
#include <string_view>

#include "engine/analysis.hpp"
#include "io/console.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

enum class Layout { Classic, Labelled };

/// The board as lines of text, in the players' symbols. As far as `style` allows, the winning
/// line is marked, or else the last move. Marks never change the classic layout's characters.
std::string drawBoard(const Game& game, const Players& players, Layout layout, const Style& style);

/// A wide labelled board with each column's verdict under it, and the best marked.
std::string drawBoardWithVerdicts(const Game& game, const Players& players,
                                  const Analysis& analysis, const Style& style);

/// Prints the step's heading, its words, and its marked board with a legend. It needs no colour.
void showStep(Console& console, const Step& step, const Players& players);

/// These print text that is wrapped to the console's width: as a new paragraph unless the text is
/// empty, or straight under what came before.
void showProse(Console& console, std::string_view text);
void sayProse(Console& console, std::string_view text);

constexpr std::string_view spokenHelp =
    "To hear the position, type board, moves, column and a number, or row and a number.";

/// If the style is spoken and `line` is a question from spokenHelp, answers it and returns true.
bool answerAboutBoard(Console& console, std::string_view line, const Game& game,
                      const Players& players);

}  // namespace connect4::app
