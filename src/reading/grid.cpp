#include "reading/grid.hpp"

#include <connect4/size.hpp>

#include <algorithm>
#include <functional>
#include <map>

namespace connect4::reading {
namespace {

constexpr std::size_t narrowest = Size::minSide;
/// The widest row has a label at each end, and one cell too many.
constexpr std::size_t widest = Size::maxSide + 3;
constexpr std::size_t longestChatLine = 400;

/// The innermost lists, if `text` has a list of lists.
std::vector<std::string_view> innerLists(std::string_view text) {
    std::vector<std::string_view> lists;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (const char c = text[place]; c == '[' || c == '(' || c == '{') {
            start = ++depth >= 2 ? place + 1 : 0;
        } else if (c == ']' || c == ')' || c == '}') {
            depth = std::max(depth - 1, 0);
            if (start > 0) {
                lists.push_back(text.substr(start, place - start));
            }
            start = 0;
        }
    }
    return lists;
}

std::vector<Row> rowsIn(const std::vector<std::string_view>& lines) {
    const bool blanksAreCells = std::ranges::any_of(lines, hasBlankFields);
    std::vector<Row> rows(lines.size());
    std::ranges::transform(lines, rows.begin(),
                           [&](auto line) { return cellsOf(line, blanksAreCells); });
    return rows;
}

bool isBetweenTwoBars(std::string_view line) {
    const std::vector<std::string_view> pieces = piecesOf(line, "|");
    return pieces.size() == 3 && pieces[1].size() > 2 * narrowest &&
           wordsOf(pieces[2], blanks).empty();
}

/// "|   x o   |" becomes "| . x o . |", if nothing else in the frame stands for an empty cell.
std::string withBlanksDotted(std::string_view text) {
    std::string dotted(text);
    for (const std::string_view line : piecesOf(text, "\n")) {
        const std::string_view inside = isBetweenTwoBars(line) ? piecesOf(line, "|")[1] : "";
        for (std::size_t place = 0; place < inside.size(); ++place) {
            if (inside[place] != ' ' &&
                (place % 2 == 0 || !isAllOf(inside.substr(place, 1), letters))) {
                return std::string(text);
            }
            if (place % 2 == 1 && inside[place] == ' ' && inside.size() % 2 == 1) {
                dotted[static_cast<std::size_t>(inside.data() - text.data()) + place] = '.';
            }
        }
    }
    return dotted;
}

/// The pieces of `text` that may be rows: its inner lists, or else its lines, or else its words.
std::vector<std::string_view> linesIn(std::string_view text) {
    for (const std::vector<std::string_view>& lines : {innerLists(text), piecesOf(text, "\n;/")}) {
        const auto isWide = [](const Row& row) { return row.size() >= narrowest; };
        if (lines.size() >= 3 && std::ranges::count_if(rowsIn(lines), isWide) >= 3) {
            return lines;
        }
    }
    const std::vector<std::string_view> words = wordsOf(text, " ,\"'");
    const auto isLong = [](std::string_view word) { return word.size() >= narrowest; };
    return std::ranges::any_of(words, isLong) ? words : std::vector<std::string_view>();
}

/// Whether the cells form a sequence, as 1 2 3 4, 5 4 3 2 or a b c d do. Blanks are ignored.
bool areLabels(Row cells) {
    constexpr std::string_view series = "0123456789 9876543210 abcdefghij jihgfedcba";
    std::erase(cells, ".");
    return cells.size() >= narrowest &&
           series.find(joined({cells.begin(), cells.end()}, "")) != std::string_view::npos;
}

/// Whether the cells could be a drawn line, such as "+-----+".
bool isRuled(const Row& cells) {
    return std::ranges::all_of(cells, [](const Symbol& cell) { return isAllOf(cell, "+-=_~^v"); });
}

/// Whether the cells are as many as a row has, with at most three symbols between the two ends,
/// which may be labels.
bool isPlainRow(const Row& cells) {
    return cells.size() + 1 >= narrowest && cells.size() <= widest && !areLabels(cells) &&
           kindsIn({cells.begin() + 1, cells.end() - 1}) <= 3;
}

/// Which kind of row the cells could be, given that they are not a frame.
BoardPart rowPartOf(const Row& cells) {
    const auto isEmpty = [](const Symbol& cell) {
        return isOftenEmpty(cell) && !isAllOf(cell, letters);
    };
    if (!isPlainRow(cells) || std::any_of(cells.begin() + 1, cells.end() - 1, hasDigitAboveTwo) ||
        kindsIn(cells) == cells.size()) {
        return BoardPart::None;
    }
    return std::ranges::any_of(cells, isEmpty) ? BoardPart::RowWithEmptyCell : BoardPart::OtherRow;
}

/// Tells rows from frames and prose by the width and the symbols that the plain rows have.
class RowFinder {
public:
    explicit RowFinder(const std::vector<Row>& lines) {
        Grid plain;
        std::ranges::copy_if(lines, std::back_inserter(plain.rows),
                             [](const Row& line) { return isPlainRow(line) && !isRuled(line); });
        symbols_ = plain.symbols();
        symbols_.resize(std::min<std::size_t>(symbols_.size(), 3));
        std::ranges::sort(plain.rows, {}, &Row::size);
        width_ = plain.rows.empty() ? 0 : plain.rows[plain.rows.size() / 2].size();
    }

    std::size_t width() const { return width_; }

    /// Dashes alone are an empty row, unless the board has something else for an empty cell.
    bool isFrame(const Row& line) const {
        if (!isRuled(line) || line.empty()) {
            return line.empty() || areLabels(line);
        }
        const bool hasOtherEmpty = std::ranges::any_of(symbols_, [&](const Symbol& symbol) {
            return symbol != line.front() && (isSurelyEmpty(symbol) || symbol == "0");
        });
        const bool isACell = isSurelyEmpty(line.front()) || isKnown(line.front());
        return !isACell || hasOtherEmpty || (width_ > 0 && line.size() != width_);
    }

    /// A row with a typing error counts too, so that the board is refused and not read without it.
    bool isRow(const Row& line) const {
        const auto known =
            std::ranges::count_if(line, [&](const Symbol& cell) { return isKnown(cell); });
        return (line.size() + 1 >= narrowest && 3 * known >= 2 * std::ssize(line)) ||
               (isPlainRow(line) && (isRuled(line) || line.size() == width_));
    }

    /// The row in a line that has a remark such as "Sam: " too, if exactly one end can be a row.
    std::optional<Row> rowBesideRemark(std::string_view line, const Row& cells) const {
        const bool mayHaveRemark = cells.size() > width_ && line.size() <= longestChatLine &&
                                   (hasAnyOf(line, ":") || kindsIn(cells) > 3);
        std::vector<Row> ends;
        for (const std::string_view word : wordsOf(mayHaveRemark ? line : "", " \t:")) {
            ends.push_back(cellsOf({word.begin(), line.end()}));
            ends.push_back(cellsOf({line.begin(), word.end()}));
        }
        std::erase_if(ends, [&](const Row& end) {
            return end.size() != width_ || Grid{{end, symbols_}}.symbols().size() > 3;
        });
        return ends.size() == 1 ? std::optional(ends.front()) : std::nullopt;
    }

private:
    bool isKnown(const Symbol& cell) const { return std::ranges::count(symbols_, cell) > 0; }

    std::vector<Symbol> symbols_;
    std::size_t width_ = 0;
};

void removeRowLabels(std::vector<Row>& rows) {
    for (const bool atStart : {true, false}) {
        if (std::ranges::any_of(rows, &Row::empty)) {
            return;  // A row had nothing but its first label.
        }
        const auto endOf = [&](const Row& row) { return atStart ? row.begin() : row.end() - 1; };
        Row ends(rows.size());
        std::ranges::transform(rows, ends.begin(), [&](const Row& row) { return *endOf(row); });
        if (areLabels(ends)) {
            std::ranges::for_each(rows, [&](Row& row) { row.erase(endOf(row)); });
        }
    }
}

}  // namespace

std::vector<Symbol> Grid::symbols() const {
    std::map<Symbol, int> counts;
    std::vector<Symbol> all;
    for (const Row& row : rows) {
        std::ranges::copy_if(row, std::back_inserter(all),
                             [&](const Symbol& cell) { return counts[cell]++ == 0; });
    }
    std::ranges::stable_sort(all, std::greater(),
                             [&](const Symbol& symbol) { return counts[symbol]; });
    return all;
}

std::optional<Grid> findGrid(std::string_view text) {
    const std::string dotted = withBlanksDotted(text);
    const std::vector<std::string_view> lines = linesIn(dotted);
    const std::vector<Row> rows = rowsIn(lines);
    // In a list of lists there is no prose to leave out.
    const bool areAllRows = innerLists(text).size() == lines.size();
    const RowFinder finder(rows);
    std::vector<std::vector<Row>> runs(1);
    bool hasDoubtfulLine = false;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const Row& cells = rows[line];
        if (cells.empty() || (!areAllRows && finder.isFrame(cells))) {
            continue;
        }
        if (const auto row =
                areAllRows ? std::nullopt : finder.rowBesideRemark(lines[line], cells)) {
            runs.back().push_back(*row);
            hasDoubtfulLine = true;
        } else if (areAllRows || finder.isRow(cells)) {
            runs.back().push_back(cells);
        } else {
            runs.emplace_back();
            hasDoubtfulLine = hasDoubtfulLine || cells.size() == finder.width();
        }
    }
    std::erase_if(runs, [](const std::vector<Row>& run) { return run.size() < 3; });
    if (runs.empty()) {
        return std::nullopt;
    }
    Grid grid{runs.front(), false, runs.size() > 1, hasDoubtfulLine};
    if (!areAllRows && isRuled(grid.rows.back()) && !isRuled(*(grid.rows.end() - 2))) {
        grid.rows.pop_back();  // It is a floor, drawn with the same dashes as the empty cells.
    }
    removeRowLabels(grid.rows);
    const auto isNumber = [](const Symbol& cell) { return hasAnyOf(cell, digits); };
    grid.isArray = !innerLists(text).empty() || std::ranges::all_of(grid.symbols(), isNumber);
    return grid;
}

Grid flatList(std::string_view text) {
    const std::string_view words = text.substr(0, text.find_last_not_of(" \t\n,;.\"']") + 1);
    for (const std::string_view result : {"win", "loss", "draw"}) {
        text = words.ends_with(result) ? words.substr(0, words.size() - result.size()) : text;
    }
    return {{cellsOf(text)}, true};
}

BoardPart boardPartOf(std::string_view line) {
    const Row cells = cellsOf(line);
    if (areLabels(cells)) {
        return BoardPart::ColumnLabels;
    }
    if (isRuled(cells) || (isBetweenTwoBars(line) && cells.size() < narrowest)) {
        const bool isFrame =
            cells.size() >= narrowest || hasAnyOf(line, "[]`") || isBetweenTwoBars(line);
        return isFrame ? BoardPart::Frame : BoardPart::None;
    }
    // A flat list ends like a row too, but it has more cells than a remark without a colon.
    const bool hasRemark = hasAnyOf(line, ":") || (cells.size() < 24 && hasAnyOf(line, letters));
    const BoardPart part = rowPartOf(cells);
    const Row end(cells.end() - (hasRemark && cells.size() > 5 ? 5 : 0), cells.end());
    const bool endsInRow = rowPartOf(end) != BoardPart::None && kindsIn(end) <= 3;
    return part == BoardPart::None && endsInRow ? BoardPart::RowAfterRemark : part;
}

}  // namespace connect4::reading
