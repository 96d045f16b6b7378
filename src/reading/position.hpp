#pragma once

#include <connect4/position.hpp>

#include <bitset>

#include "reading/grid.hpp"

namespace connect4::reading {

/// What the positions of one input show about each other. They never show who is to move, since a
/// data set may write each board from the mover's side.
struct Evidence {
    /// A bit for each CellOrder that fits all the arrays.
    std::bitset<4> orders = 0b1111;
    /// Zeros at the end of a list are padding: one list has a run of them, or the last column.
    bool hasPadding = false;
    bool hasBoard = false;
    /// Some moves count from 0.
    bool hasZero = false;
};

struct Context {
    const ReadingOptions& options;
    /// The side that the input says is to move, or "".
    std::string_view toMove;
    /// What the first positions of the input showed, and where this one adds what it shows.
    const Evidence& known;
    Evidence& seen;

    Size size() const { return options.size.value_or(Size()); }
};

// move_list.cpp and board_reading.cpp read the two forms of a position, from text in plainForm().

/// The refusal of a text that is no moves and no board. It shows the forms that work.
std::invalid_argument unknownForm(const std::string& cause);

/// Reads columns as digits, letters or cells, with move numbers and remarks.
Reading readMoveList(std::string_view text, const Context& context);

/// The move number that `text` starts with, as in "3. d2" or "3) d2".
std::optional<int> leadingMoveNumber(std::string_view text);

/// Tries each symbol as the empty cell, each order of the cells and each side as the starter. If no
/// game reaches any of those boards, the error says what is wrong with the likeliest.
Reading readGrid(const Grid& grid, const Context& context);

/// The same for a flatList() that has as many cells as a board of the context's size.
Reading readFlatList(const Grid& list, const Context& context);

/// Reads the positions of one file or batch. To let them settle each other's questions, read the
/// first `sampleSize` of them, whatever their errors, and then call trustWhatWasRead().
class Reader {
public:
    static constexpr std::size_t sampleSize = 100;

    explicit Reader(ReadingOptions options) : options_(std::move(options)) {}

    const ReadingOptions& options() const { return options_; }

    /// As readPosition(). An object may have stated the side to move and the order of the cells.
    Reading read(std::string_view text, std::string_view toMove = {},
                 std::optional<CellOrder> layout = std::nullopt);

    /// Only in a data set do all rows count one way, and are all of them boards if one is.
    void trustWhatWasRead(bool isDataSet) {
        known_ = isDataSet ? seen_ : Evidence{seen_.orders, seen_.hasPadding};
    }

    /// Whether moves that count from 0 were read, or refused for that.
    bool sawZero() const { return seen_.hasZero; }

private:
    ReadingOptions options_;
    Evidence known_;
    Evidence seen_;
};

// The rest is in objects.cpp, and is no part of the library, which has no JSON parser.

/// In bytes. A Kaggle episode is far longer than a position may be.
constexpr std::size_t longestJson = std::size_t{1} << 20;

/// Reads a Kaggle episode, or the "moves", "position" or "board" of another object, in JSON or as
/// Python prints it. Any other text goes to `reader` as it is. Throws std::invalid_argument.
Reading readAnyForm(std::string_view text, Reader& reader);

/// Whether `text` is a position, or would be one with the right option.
bool couldBePosition(std::string_view text, const ReadingOptions& options);

/// For someone who is at a board of `size`, and has no options to give: moves are for that size,
/// and a grid has its own.
Reading readInPlaceOf(Size size, std::string_view text);

/// The refusal of moves from 0 that were stored as a number.
constexpr const char* lostZeros =
    "these moves were stored as a number, which drops zeros at the start; store them as text";

}  // namespace connect4::reading
