#pragma once

// From text to cells: plain_form.cpp tidies the text, cells.cpp cuts a line into cells, and
// grid.cpp finds a board's rows among frames, labels and prose.

#include <optional>

#include "text/pieces.hpp"

namespace connect4::reading {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view blanks = " \t\n";

/// Only moves have such a digit, since the cells of an array are 0, 1, 2 and -1.
constexpr auto hasHighDigit = [](std::string_view text) { return hasAnyOf(text, "3456789"); };

/// `text` without what chats, editors and terminals add to it: colour codes, invisible characters,
/// and the typographic, full-width, line-drawing and capital forms of ASCII. Lines end in LF.
/// The functions below take text in this form.
std::string plainForm(std::string_view text);

/// The bytes of the first code point of `text`, which is not empty.
std::string_view firstCharacter(std::string_view text);

/// What one cell holds, such as "x", "-1" or an emoji. A blank cell, "none" and the like are ".".
using Symbol = std::string;
using Row = std::vector<Symbol>;

/// Labels count as cells; frames, brackets and quotes don't. With
/// `blanksAreCells`, or if the line hasBlankFields(), so does a blank beside a comma or tab.
Row cellsOf(std::string_view line, bool blanksAreCells = false);

/// As a spreadsheet saves empty cells: ",x,,".
bool hasBlankFields(std::string_view line);

/// Whether the symbol is never a disc, and whether it is a usual one for an empty cell.
bool isSurelyEmpty(const Symbol& symbol);
bool isOftenEmpty(const Symbol& symbol);

/// Whether `name` is that symbol, or its colour in a word, a letter or an emoji.
bool namesDisc(std::string_view name, const Symbol& disc);
/// The disc's symbol or colour in printable ASCII, or "" if it has no such name.
std::string nameOfDisc(const Symbol& disc);

struct Grid {
    /// As they were written, without their labels. They may differ in length.
    std::vector<Row> rows;
    /// A program printed it, so its first row need not be the top one.
    bool isArray = false;
    bool isOneOfSeveral = false;
    /// A row shares its line with other text, or some text is as wide as a row. Only a board of
    /// the expected size has surely no row too many or too few.
    bool hasDoubtfulLine = false;

    /// Each once, the commonest first.
    std::vector<Symbol> symbols() const;
};

/// Nothing unless there are three or more rows.
std::optional<Grid> findGrid(std::string_view text);

/// All the cells as one row, without the result that a data set may put after them.
Grid flatList(std::string_view text);

/// What a line could be in a board that is written over several.
enum class BoardPart { None, Frame, ColumnLabels, RowWithEmptyCell, OtherRow, RowAfterRemark };
BoardPart boardPartOf(std::string_view line);

}  // namespace connect4::reading
