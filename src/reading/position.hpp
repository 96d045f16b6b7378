#pragma once

#include <connect4/position.hpp>

#include <bitset>

#include "reading/grid.hpp"

namespace connect4::reading {

/// What some positions of an input show about the way in which all of them are written. It never
/// includes who is to move, because a data set may write each board from the mover's side.
struct Evidence {
    /// A bit for each CellOrder that fits all the arrays.
    std::bitset<4> orders = 0b1111;
    /// True if zeros at the end of a list must be padding, because some list has a run of them, or
    /// has the last column and so counts from 1.
    bool hasPadding = false;
    bool hasBoard = false;
    /// True if some moves count from 0.
    bool hasZero = false;
};

inline Size boardSize(const ReadingOptions& options) {
    return options.size.value_or(Size());
}

/// Everything besides its text that bears on how one position is read.
struct Context {
    const ReadingOptions& options;
    /// The side that the input says is to move, or "".
    std::string_view toMove;
    /// What the first positions of the input showed.
    const Evidence& known;
    /// Where this position adds what it shows.
    Evidence& seen;

    Size size() const { return boardSize(options); }
};

// move_list.cpp and board_reading.cpp read the two forms of a position, from text in plainForm().

/// The error for a text that is neither moves nor a board. It shows the forms that work.
std::invalid_argument unknownForm(const std::string& cause);

/// Reads columns as digits, letters or cells, with move numbers and remarks.
Reading readMoveList(std::string_view text, const Context& context);

/// The move number that `text` starts with, as in "3. d2" or "3) d2".
std::optional<int> leadingMoveNumber(std::string_view text);

/// Tries each symbol as the empty cell, each order of the cells and each side as the starter. If no
/// game reaches any of those boards, the error says what is wrong with the likeliest.
Reading readGrid(const Grid& grid, const Context& context);

/// As readGrid(), for a flatList() that has as many cells as a board of the context's size.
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

    /// Applies the Evidence so far to all later positions. Only a data set can be trusted to count
    /// columns in one way throughout, and to have a board in every row if it has one in any.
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

// The functions below are in objects.cpp. They need a JSON parser, which the library doesn't have.

/// The limit on JSON, in bytes. A Kaggle episode is far longer than a position may be.
constexpr std::size_t longestJson = std::size_t{1} << 20;

/// Reads a Kaggle episode, or the "moves", "position" or "board" of another object, in JSON or as
/// Python prints it. Any other text goes to `reader` as it is. Throws std::invalid_argument.
Reading readAnyForm(std::string_view text, Reader& reader);

/// Whether `text` is a position, or would be one with the right option.
bool couldBePosition(std::string_view text, const ReadingOptions& options);

/// Reads a position to replace a board of `size`, where the user can't give options. Moves are for
/// that size, and a grid has its own.
Reading readInPlaceOf(Size size, std::string_view text);

/// The error message for moves from 0 that were stored as a number.
constexpr const char* lostZeros =
    "these moves were stored as a number, which drops zeros at the start; store them as text";

}  // namespace connect4::reading
