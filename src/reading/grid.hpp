#pragma once

// From text to cells: plain_form.cpp tidies the text, cells.cpp cuts a line into cells, and
// grid.cpp finds a board's rows among frames, labels and prose.

#include <optional>

#include "text/pieces.hpp"

namespace connect4::reading {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view blanks = " \t\n";

/// Only moves have such a digit, because the cells of an array are 0, 1, 2 and -1.
constexpr auto hasDigitAboveTwo = [](std::string_view text) { return hasAnyOf(text, "3456789"); };

/// `text` without what chats, editors and terminals add to it: colour codes, invisible characters,
/// and the typographic, full-width, line-drawing and capital forms of ASCII. Lines end in LF.
/// The functions below take text in this form.
std::string plainForm(std::string_view text);

/// The bytes of the first code point of `text`, which is not empty.
std::string_view firstCharacter(std::string_view text);

/// What one cell holds, such as "x", "-1" or an emoji. A blank cell, "none" and the like are ".".
using Symbol = std::string;
using Row = std::vector<Symbol>;

/// Cuts a line into cells. Labels count as cells, but frames, brackets and quotes don't. A blank
/// beside a comma or a tab counts with `blanksAreCells`, or if the line hasBlankFields().
Row cellsOf(std::string_view line, bool blanksAreCells = false);

/// Whether the line has empty cells as a spreadsheet saves them: ",x,,".
bool hasBlankFields(std::string_view line);

/// How many different symbols the cells have.
std::size_t kindsIn(const Row& cells);

/// Whether the symbol never stands for a disc, as "." doesn't.
bool isSurelyEmpty(const Symbol& symbol);
/// Whether the symbol commonly stands for an empty cell, as "0" does, though it may be a disc.
bool isOftenEmpty(const Symbol& symbol);

/// Whether `name` is that symbol, or its colour in a word, a letter or an emoji.
bool namesDisc(std::string_view name, const Symbol& disc);
/// The disc's symbol or colour in printable ASCII, or "" if it has no such name.
std::string nameOfDisc(const Symbol& disc);

struct Grid {
    /// The rows in the order in which they were written, without labels. Their lengths may differ.
    std::vector<Row> rows;
    /// True if a program printed the grid, so that its first row need not be the top one.
    bool isArray = false;
    bool isOneOfSeveral = false;
    /// True if a row shares its line with other text, or some text is as wide as a row. A row may
    /// then have been missed or added, so only a board of the expected size can be trusted.
    bool hasDoubtfulLine = false;

    /// The different symbols, the commonest first.
    std::vector<Symbol> symbols() const;
};

/// The first run of three or more rows in `text`, if there is one.
std::optional<Grid> findGrid(std::string_view text);

/// All the cells as one row, without the result that a data set may put after them.
Grid flatList(std::string_view text);

/// What a line could be in a board that is written over several lines.
enum class BoardPart { None, Frame, ColumnLabels, RowWithEmptyCell, OtherRow, RowAfterRemark };
BoardPart boardPartOf(std::string_view line);

}  // namespace connect4::reading
