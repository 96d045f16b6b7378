#pragma once

// Reading a position in the forms that people and programs write. docs/positions.md lists them.

#include <connect4/game.hpp>
#include <connect4/size.hpp>

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace connect4 {

/// The order of the cells of an array or a flat list: by rows, or by columns from the left.
enum class CellOrder { TopDown, BottomUp, Columns, ColumnsTopDown };

/// Reads "top-down", "bottom-up", "columns" or "columns-top-down". Throws std::invalid_argument.
CellOrder parseCellOrder(std::string_view name);

/// The answers to questions that a text may leave open. Error messages call these by the names of
/// the program's options, such as --from-zero.
struct ReadingOptions {
    /// The size for moves and flat lists, which is otherwise 7x6. A grid has its own size, which
    /// must agree with this one if it is given.
    std::optional<Size> size = std::nullopt;
    /// True if column numbers count from 0.
    bool fromZero = false;
    /// The symbol or colour that started a board with equal counts, and so is to move.
    std::string starter = {};
    /// The order of an array's cells.
    std::optional<CellOrder> layout = std::nullopt;
    /// True if column numbers count from 1, even in a list such as [4, 4, 5, 3]. `fromZero`
    /// overrides it.
    bool fromOne = false;
};

struct Reading {
    Game game;
    /// True if the text was a board. The moves are then only one of the orders that reach it.
    bool isBoard = false;
    /// True if the board's discs had colours, and the yellow side moved first.
    bool yellowStarted = false;
};

/// The refusal of a text that can mean several positions. Its message names the option that
/// settles it. A program with a person at hand can let them choose instead.
struct AmbiguousPosition : std::invalid_argument {
    struct Choice {
        /// What sets this reading apart, such as "yellow is to move".
        std::string meaning;
        Reading reading;
    };

    AmbiguousPosition(const std::string& why, const std::string& options, std::vector<Choice> all)
        : invalid_argument(why + "; give " + options), cause(why), choices(std::move(all)) {}

    /// The message without its advice on options.
    std::string cause;
    std::vector<Choice> choices;
};

/// The limit on the text of one position, in bytes.
constexpr std::size_t longestPosition = 65536;

/// Reads a list of moves or a board from UTF-8, and never guesses. Throws std::invalid_argument
/// with the cause, which is an AmbiguousPosition if the text has several readings. Messages repeat
/// nothing of `text` but printable ASCII.
Reading readPosition(std::string_view text, const ReadingOptions& options = {});

}  // namespace connect4
