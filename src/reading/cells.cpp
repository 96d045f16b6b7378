#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "reading/grid.hpp"

namespace connect4::reading {
namespace {

/// Words that stand for one cell, alone or within a chat's name for an emoji, as in ":red_circle:".
constexpr std::array<std::pair<std::string_view, std::string_view>, 13> cellWords{
    {{"none", "."},
     {"null", "."},
     {"nil", "."},
     {"nan", "."},
     {"empty", "."},
     {"blank", "."},
     {"true", "1"},
     {"false", "2"},
     {"red", "🔴"},
     {"yellow", "🟡"},
     {"blue", "🔵"},
     {"white", "⚪"},
     {"black", "⚫"}}};

/// The whole number of one digit that `word` spells, such as "-1" for "-1.0" or "-1.000e+00".
std::optional<Symbol> asNumber(std::string_view word) {
    const std::string_view whole = word.substr(0, word.find('.'));
    const std::string_view digit = whole.substr(hasAnyOf(whole.substr(0, 1), "+-") ? 1 : 0);
    const bool isNumber = digit.size() == 1 && isAllOf(digit, digits) &&
                          word.find_first_not_of("0e+", whole.size() + 1) == std::string_view::npos;
    return isNumber ? std::optional<Symbol>(whole[0] == '-' && digit != "0" ? whole : digit)
                    : std::nullopt;
}

void addWord(Row& cells, std::string_view word) {
    const bool isEmojiName =
        word.size() > 2 && word.find('_') != std::string_view::npos && hasAnyOf(word, "aeiu");
    for (const auto& [name, symbol] : cellWords) {
        if (word == name || (isEmojiName && word.find(name) != std::string_view::npos)) {
            cells.emplace_back(symbol);
            return;
        }
    }
    if (const std::optional<Symbol> number = asNumber(word)) {
        cells.push_back(*number);
        return;
    }
    for (; !word.empty(); word.remove_prefix(cells.back().size())) {
        cells.emplace_back(firstCharacter(word));
    }
}

/// The cells of a line in which a blank is a cell only if it has quotes or brackets of its own.
Row spacedCells(std::string_view line) {
    constexpr std::string_view separators = " \t\n,;:|/\\()[]{}<>?`'\"";
    constexpr std::array<std::string_view, 6> blankCells{"' '",  "\" \"", "''",
                                                         "\"\"", "[ ]",   "( )"};
    Row cells;
    bool inQuotes = false;
    while (!line.empty()) {
        const auto blank = std::ranges::find_if(
            blankCells, [&](auto cell) { return line[0] == cell[0] && line.starts_with(cell); });
        std::size_t length = std::min(line.find_first_of(separators), line.size());
        if (!inQuotes && blank != blankCells.end()) {
            cells.emplace_back(".");
            length = blank->size();
        } else if (length > 0) {
            addWord(cells, line.substr(0, length));
        } else {
            inQuotes = inQuotes != hasAnyOf(line.substr(0, 1), "'\"");
            length = 1;
        }
        line.remove_prefix(length);
    }
    return cells;
}

/// The cells of a line such as "| |x| |" or ",x,,", given its pieces between the delimiters.
/// Returns nothing if a piece has several cells.
std::optional<Row> delimitedCells(const std::vector<std::string_view>& pieces,
                                  bool endsAreOutside) {
    Row cells;
    for (const std::string_view& piece : pieces) {
        Row inside = spacedCells(piece);
        if (inside.size() == 3 && inside.front() == "_" && inside.back() == "_") {
            inside = {inside[1]};
        }
        const bool isEnd = &piece == &pieces.front() || &piece == &pieces.back();
        if (inside.size() > 1) {
            return std::nullopt;
        }
        if (!inside.empty() || !isEnd || !endsAreOutside) {
            cells.push_back(inside.empty() ? "." : inside.front());
        }
    }
    return cells;
}

}  // namespace

Row cellsOf(std::string_view line, bool blanksAreCells) {
    std::optional<Row> cells;
    // If bars stand only between the cells, the first and the last piece are cells of one width.
    const std::vector<std::string_view> pieces = piecesOf(line, "|");
    const bool hasNoOuterBars =
        !pieces.front().empty() && pieces.front().size() == pieces.back().size();
    if (pieces.size() >= (hasNoOuterBars ? 4 : 6)) {
        cells = delimitedCells(pieces, !hasNoOuterBars);
    } else if ((blanksAreCells || hasBlankFields(line)) && hasAnyOf(line, ",\t")) {
        cells = delimitedCells(piecesOf(line, hasAnyOf(line, ",") ? "," : "\t"), false);
    }
    return cells ? *cells : spacedCells(line);
}

bool hasBlankFields(std::string_view line) {
    return line.starts_with(',') || line.find(",,") != std::string_view::npos ||
           (line.find("\t\t") != std::string_view::npos && !hasAnyOf(line, ".0,"));
}

std::size_t kindsIn(const Row& cells) {
    return std::set(cells.begin(), cells.end()).size();
}

bool isSurelyEmpty(const Symbol& symbol) {
    return symbol == "." || symbol == "_" || symbol == "-" || symbol == "·";
}

bool isOftenEmpty(const Symbol& symbol) {
    constexpr std::array<std::string_view, 12> usual{"0", "-1", "⚪", "⬜", "⚫", "⬛",
                                                     "◯", "○",  "□",  "b",  "*",  "e"};
    return isSurelyEmpty(symbol) || std::ranges::count(usual, symbol) > 0;
}

bool namesDisc(std::string_view name, const Symbol& disc) {
    constexpr std::array alike{"r🔴🟥", "y🟡🟨", "b🔵🟦", "x❌", "o⭕", "⚪⬜", "⚫⬛"};
    const Row named = cellsOf(plainForm(name));
    return named.size() == 1 &&
           (named.front() == disc || std::ranges::any_of(alike, [&](std::string_view kind) {
                return kind.find(named.front()) != std::string_view::npos &&
                       kind.find(disc) != std::string_view::npos;
            }));
}

std::string nameOfDisc(const Symbol& disc) {
    constexpr std::array names{"red", "yellow", "blue", "white", "black", "x", "o"};
    const auto name = std::ranges::find_if(names, [&](auto one) { return namesDisc(one, disc); });
    const std::string colour = name == names.end() ? "" : *name;
    return std::ranges::all_of(disc, [](char c) { return c > ' ' && c <= '~'; }) ? disc : colour;
}

}  // namespace connect4::reading
