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

/// What a text may leave open. Messages use the program's names for these, such as --from-zero.
struct ReadingOptions {
    /// For moves and flat lists, which are 7x6 without it. A grid has its own, and must agree.
    std::optional<Size> size = std::nullopt;
    /// Column numbers count from 0.
    bool fromZero = false;
    /// The symbol or colour that started a board with equal counts, and so is to move.
    std::string starter = {};
    /// The order of an array's cells.
    std::optional<CellOrder> layout = std::nullopt;
    /// Column numbers count from 1, also in a list such as [4, 4, 5, 3]. `fromZero` overrides it.
    bool fromOne = false;
};

struct Reading {
    Game game;
    /// The text was a board, so the order of the moves is only one of those that reach it.
    bool isBoard = false;
    /// The board's discs had colours, and the side that moved first is the yellow one.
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

    /// The message without its options.
    std::string cause;
    std::vector<Choice> choices;
};

/// In bytes.
constexpr std::size_t longestPosition = 65536;

/// Reads a list of moves or a board from UTF-8, and never guesses. Throws std::invalid_argument
/// with the cause, which is an AmbiguousPosition if the text has several readings. Messages repeat
/// nothing of `text` but printable ASCII.
Reading readPosition(std::string_view text, const ReadingOptions& options = {});

}  // namespace connect4
