#pragma once

// The opening book: the exact score of every unfinished 7x6 position of up to 12 discs.
//
// data/book.bin holds no keys. Each way to fill the columns with an even number of discs, mirror
// images once, has a run of slots: one for each way to colour half of them. A slot is a digit in
// base 40, three to two bytes, lowest first. It is the score plus 20, or 0 if no game reaches it.
// A position with an odd number of discs takes its score from those after it.

#include <connect4/solver.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "solver/position.hpp"

namespace connect4::search {

constexpr int bookDiscs = 12;

using ClassicPosition = Position<ClassicGeometry>;
constexpr Rules<ClassicGeometry> classicRules{Size()};

std::size_t bookSlots();

/// The slot of a position with an even number of discs, up to bookDiscs.
std::size_t bookSlot(const ClassicPosition& position);

/// The bytes of a book with these scores, one for each slot.
std::string packBook(std::span<const std::optional<signed char>> scores);

/// The exact score of an unfinished position of up to bookDiscs discs.
int bookScore(const ClassicPosition& position);

/// What the book knows of an unfinished game of any size and length. One disc past the book,
/// that is a lower bound, because no move can be better than its parent position's score.
ScoreRange bookRange(const Game& game);

}  // namespace connect4::search
