#pragma once

#include <connect4/position.hpp>

#include <array>

#include "reading/board_reading.hpp"

namespace connect4::reading {

/// Reads the positions of one file or batch, and takes the cells of all its arrays in one order.
class Reader {
public:
    explicit Reader(ReadingOptions options);

    const ReadingOptions& options() const { return options_; }

    /// Learns the order from a position that is yet to be read, if it is one.
    void preview(std::string_view text);
    /// As readPosition(). `toMove` is for a board whose side to move was given beside it.
    Reading read(std::string_view text, std::string_view toMove = {});

private:
    ReadingOptions options_;
    Orders orders_;
};

/// Those keys of an object that name the side to move.
constexpr std::array<std::string_view, 3> keysOfSideToMove{"mark", "current_player", "to_move"};

/// Whether readPosition() takes it.
bool isPosition(std::string_view text, const ReadingOptions& options);

/// For someone who is at a board of `size`, and has no options to give: moves are for that size,
/// and a grid has its own.
Reading readInPlaceOf(Size size, std::string_view text);

}  // namespace connect4::reading
