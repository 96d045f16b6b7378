#pragma once

// The opening book: the exact score of every unfinished 7x6 position of up to 8 discs.
// data/book.bin is its entries in ascending order, each four bytes with the highest first.

#include <connect4/game.hpp>

#include <cstdint>
#include <optional>

namespace connect4::search {

constexpr int bookDiscs = 8;

/// The same for a 7x6 board of up to bookDiscs discs and its mirror image, and for no other.
std::uint32_t bookKey(const Board& board);

constexpr std::uint32_t bookEntry(std::uint32_t key, int score) {
    return (key << 8) | static_cast<std::uint32_t>(score + 128);
}

std::optional<int> bookScore(const Game& game);

}  // namespace connect4::search
