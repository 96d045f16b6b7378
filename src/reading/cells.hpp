#pragma once

// The cells in a line of text, and what their symbols usually mean.

#include <string>
#include <string_view>
#include <vector>

namespace connect4::reading {

/// What one cell holds, such as "x", "-1" or an emoji. A blank cell, "none" and the like are ".".
using Symbol = std::string;
using Row = std::vector<Symbol>;

/// `line` is in plainForm(). Labels count as cells; frames, brackets and quotes don't. With
/// `blanksAreCells`, or if the line hasBlankFields(), so does a blank beside a comma or tab.
Row cellsOf(std::string_view line, bool blanksAreCells = false);

/// As a spreadsheet saves empty cells: ",x,,".
bool hasBlankFields(std::string_view line);

/// It is never a disc.
bool isSurelyEmpty(const Symbol& symbol);

/// From 0, for the most usual symbol of an empty cell. Those that never are get the highest.
int rankAsEmpty(const Symbol& symbol);
bool isOftenEmpty(const Symbol& symbol);

/// Whether `name`, in plainForm(), is that symbol, or its colour in a word, a letter or an emoji.
bool namesDisc(std::string_view name, const Symbol& disc);
/// In printable ASCII.
std::string nameOfDisc(const Symbol& disc);

/// With equal counts of two symbols, the one of lower rank started.
int rankAsStarter(const Symbol& symbol);

}  // namespace connect4::reading
