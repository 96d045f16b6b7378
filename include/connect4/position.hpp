#pragma once

// Reading a position in the forms that people and programs write. docs/positions.md lists them.

#include <connect4/game.hpp>
#include <connect4/size.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

/// Messages call these by the program's names for them, --size and --from-zero.
struct ReadingOptions {
    /// For moves and flat lists, which are 7x6 without it. A grid has its own, and must agree.
    std::optional<Size> size = std::nullopt;
    /// Column numbers in a list of moves count from 0.
    bool fromZero = false;
};

struct Reading {
    Game game;
    /// The text was a board, so the order of the moves is only one of those that reach it.
    bool isBoard = false;
    /// If the text could have meant something else: which reading was taken. Show it to the user.
    std::string doubt = {};
};

/// In bytes.
constexpr std::size_t longestPosition = 65536;

/// Reads a list of moves or a board from UTF-8. Throws std::invalid_argument with the
/// cause. Messages repeat nothing of `text` but printable ASCII.
Reading readPosition(std::string_view text, const ReadingOptions& options = {});

}  // namespace connect4
