#pragma once

#include <connect4/game.hpp>

#include <string>

#include "engine/analysis.hpp"
#include "io/terminal.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// With a spoken style, each of these gives sentences in place of a grid.
enum class Layout { Classic, Labelled };

/// The board as lines of text, in the players' symbols. As far as `style` allows, the winning
/// line is marked, or else the last move. Marks never change the classic layout's characters.
std::string drawBoard(const Game& game, const Players& players, Layout layout, const Style& style);

/// A wide labelled board with its marks, and under it what they mean. It needs no colour.
std::string drawDiagram(const Diagram& diagram, const Players& players, const Style& style);

/// A wide labelled board with each column's verdict under it, and the best marked.
std::string drawBoardWithVerdicts(const Game& game, const Players& players,
                                  const Analysis& analysis, const Style& style);

}  // namespace connect4::app
