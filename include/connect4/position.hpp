#pragma once

// Reading a position in the forms that people and programs write. docs/positions.md lists them.

#include <connect4/game.hpp>
#include <connect4/size.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

/// The order of the cells of an array or a flat list: by rows, or by columns from the left.
enum class CellOrder { TopDown, BottomUp, Columns, ColumnsTopDown };

/// Reads "top-down", "bottom-up", "columns" or "columns-top-down". Throws std::invalid_argument.
CellOrder parseCellOrder(std::string_view name);

/// Messages call these by the program's names for them, such as --from-zero.
struct ReadingOptions {
    /// For moves and flat lists, which are 7x6 without it. A grid has its own, and must agree.
    std::optional<Size> size = std::nullopt;
    /// Column numbers in a list of moves count from 0.
    bool fromZero = false;
    /// The symbol or colour that started a board with equal counts. Without it, that is a guess.
    std::string starter = {};
    /// Without it, the order is found from where the discs lie.
    std::optional<CellOrder> layout = std::nullopt;
};

struct Reading {
    Game game;
    /// The text was a board, so the order of the moves is only one of those that reach it.
    bool isBoard = false;
    /// If the text could have meant something else: which reading was taken, with a line for each
    /// doubt. Show it to the user.
    std::string doubt = {};
};

/// In bytes.
constexpr std::size_t longestPosition = 65536;

/// Reads a list of moves or a board from UTF-8. Throws std::invalid_argument with the
/// cause. Messages repeat nothing of `text` but printable ASCII.
Reading readPosition(std::string_view text, const ReadingOptions& options = {});

}  // namespace connect4
