#include "reading/grid.hpp"

#include <connect4/size.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <stdexcept>

#include "reading/plain_form.hpp"

namespace connect4::reading {
namespace {

constexpr std::size_t narrowest = Size::minSide;
/// With a label at each end, and a cell too many.
constexpr std::size_t widest = Size::maxSide + 3;

/// The innermost lists, if `text` has a list of lists.
std::vector<std::string_view> innerLists(std::string_view text) {
    std::vector<std::string_view> lists;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (hasAnyOf(text.substr(place, 1), "[({")) {
            start = ++depth >= 2 ? place + 1 : 0;
        } else if (hasAnyOf(text.substr(place, 1), "])}")) {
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
    // A comma after the last cell is a blank one, if it takes that to make the rows equally long.
    const auto endsInABlank = [&](std::string_view line) {
        return line.ends_with(',') && std::ranges::any_of(lines, [&](std::string_view other) {
                   return !other.ends_with(',') &&
                          std::ranges::count(other, ',') == std::ranges::count(line, ',');
               });
    };
    const bool blanksAreCells = std::ranges::any_of(lines, hasBlankFields) ||
                                (!lines.empty() && endsInABlank(lines.front()));
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const std::string_view line : lines) {
        rows.push_back(cellsOf(line, blanksAreCells));
    }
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
        if (!isBetweenTwoBars(line)) {
            continue;
        }
        const std::string_view inside = piecesOf(line, "|")[1];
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

/// The lines of `text`, or whatever else it has for them.
std::vector<Row> linesIn(std::string_view text) {
    const auto fillABoard = [](const std::vector<Row>& rows) {
        return std::ranges::count_if(rows,
                                     [](const Row& row) { return row.size() >= narrowest; }) >= 3;
    };
    if (std::vector<Row> lists = rowsIn(innerLists(text)); fillABoard(lists)) {
        return lists;
    }
    if (std::vector<Row> lines = rowsIn(piecesOf(text, "\n;/")); fillABoard(lines)) {
        return lines;
    }
    return rowsIn(wordsOf(text, " ,\"'"));
}

/// Such as 1 2 3 4, 5 4 3 2 or a b c d.
bool countsOn(const Row& cells) {
    const auto stepsBy = [&](int step) {
        return std::ranges::adjacent_find(cells, [&](const Symbol& a, const Symbol& b) {
                   return a.size() != 1 || b.size() != 1 || b[0] != a[0] + step;
               }) == cells.end();
    };
    return cells.size() >= narrowest && (stepsBy(1) || stepsBy(-1));
}

bool isColumnLabels(Row cells) {
    std::erase(cells, ".");
    return countsOn(cells);
}

/// A disc in an array, or else a label.
bool isNumber(const Symbol& cell) {
    return hasAnyOf(cell, digits);
}

bool isRuled(const Row& cells) {
    return std::ranges::all_of(cells, [](const Symbol& cell) { return isAllOf(cell, "+-=_~^v"); });
}

bool couldBeRow(const Row& cells) {
    return cells.size() + 1 >= narrowest && cells.size() <= widest && !isColumnLabels(cells);
}

/// Without a label that may be at each end, it has at most three symbols.
bool isPlainRow(const Row& cells) {
    return couldBeRow(cells) &&
           Grid{{Row(cells.begin() + 1, cells.end() - 1)}}.symbols().size() <= 3;
}

/// Tells rows from frames and prose by the symbols that the plain rows are made of.
class RowFinder {
public:
    explicit RowFinder(const std::vector<Row>& lines) {
        Grid plain;
        std::ranges::copy_if(lines, std::back_inserter(plain.rows),
                             [](const Row& line) { return isPlainRow(line) && !isRuled(line); });
        symbols_ = plain.symbols();
        hasZeroForEmpty_ = !symbols_.empty() && symbols_.front() == "0";
        std::erase_if(symbols_, isNumber);
        symbols_.resize(std::min<std::size_t>(symbols_.size(), 3));
        std::ranges::sort(plain.rows, {}, &Row::size);
        width_ = plain.rows.empty() ? 0 : plain.rows[plain.rows.size() / 2].size();
    }

    /// Dashes alone are an empty row, unless the board has something else for an empty cell.
    bool isFrame(const Row& line) const {
        if (!isRuled(line) || line.empty()) {
            return line.empty() || isColumnLabels(line);
        }
        const bool hasOtherEmpty = std::ranges::any_of(symbols_, [&](const Symbol& symbol) {
            return symbol != line.front() && isSurelyEmpty(symbol);
        });
        const bool isACell =
            isSurelyEmpty(line.front()) || std::ranges::count(symbols_, line.front()) > 0;
        return !isACell || hasOtherEmpty || hasZeroForEmpty_ ||
               (width_ > 0 && line.size() != width_);
    }

    /// One with a slip of the hand in it counts too, so that it is refused and not left out.
    bool isRow(const Row& line) const {
        const auto known = std::ranges::count_if(line, [&](const Symbol& cell) {
            return isNumber(cell) || std::ranges::count(symbols_, cell) > 0;
        });
        if (!symbols_.empty() && isSurelyEmpty(symbols_.front()) && line.size() > widest &&
            2 * known >= std::max<std::ptrdiff_t>(std::ssize(line) / 2, 8)) {
            return true;
        }
        std::vector<Symbol> kinds = Grid{{line}}.symbols();
        std::erase_if(kinds, isNumber);
        return couldBeRow(line) && (isRuled(line) || 3 * known >= 2 * std::ssize(line) ||
                                    (line.size() == width_ && known > 0 && kinds.size() <= 4));
    }

private:
    std::vector<Symbol> symbols_;
    bool hasZeroForEmpty_ = false;
    /// The usual one.
    std::size_t width_ = 0;
};

void removeRowLabels(std::vector<Row>& rows) {
    for (const bool atStart : {true, false}) {
        Row ends;
        for (const Row& row : rows) {
            ends.push_back(atStart ? row.front() : row.back());
        }
        if (countsOn(ends)) {
            for (Row& row : rows) {
                row.erase(atStart ? row.begin() : row.end() - 1);
            }
        }
    }
}

}  // namespace

std::vector<Symbol> Grid::symbols() const {
    std::map<Symbol, int> counts;
    for (const Row& row : rows) {
        for (const Symbol& cell : row) {
            ++counts[cell];
        }
    }
    std::vector<Symbol> all;
    all.reserve(counts.size());
    for (const auto& [symbol, count] : counts) {
        all.push_back(symbol);
    }
    std::ranges::stable_sort(all, std::greater(),
                             [&](const Symbol& symbol) { return counts[symbol]; });
    return all;
}

std::optional<Grid> findGrid(std::string_view text) {
    const std::vector<Row> lines = linesIn(withBlanksDotted(withoutCall(text)));
    // In a list of lists there is no prose to leave out.
    const bool areAllRows = innerLists(withoutCall(text)).size() == lines.size();
    const RowFinder finder(lines);
    std::vector<std::vector<Row>> runs(1);
    for (const Row& line : lines) {
        if (line.empty() || (!areAllRows && finder.isFrame(line))) {
            continue;
        }
        if (areAllRows || finder.isRow(line)) {
            runs.back().push_back(line);
        } else {
            runs.emplace_back();
        }
    }
    std::erase_if(runs, [](const std::vector<Row>& run) { return run.size() < 3; });
    if (runs.empty()) {
        return std::nullopt;
    }
    Grid grid{runs.front()};
    grid.isOneOfSeveral = runs.size() > 1;
    if (!areAllRows && isRuled(grid.rows.back()) && !isRuled(*(grid.rows.end() - 2))) {
        grid.rows.pop_back();  // A floor of the same dashes as the empty cells.
    }
    removeRowLabels(grid.rows);
    grid.isArray = !innerLists(text).empty() || std::ranges::all_of(grid.symbols(), isNumber);
    return grid;
}

Grid flatList(std::string_view text) {
    text = withoutCall(text);
    for (const std::string_view result : {"win", "loss", "draw"}) {
        if (const std::size_t place = text.rfind(result);
            place != std::string_view::npos &&
            cellsOf(text.substr(place)).size() == result.size()) {
            text = text.substr(0, place);
        }
    }
    return {{cellsOf(text)}, true};
}

BoardPart boardPartOf(std::string_view line) {
    const Row cells = cellsOf(line);
    if (isColumnLabels(cells)) {
        return BoardPart::ColumnLabels;
    }
    if (isBetweenTwoBars(line) && cells.size() < narrowest) {
        return BoardPart::Frame;
    }
    if (isRuled(cells)) {
        return cells.size() >= narrowest || hasAnyOf(line, "[]`") ? BoardPart::Frame
                                                                  : BoardPart::None;
    }
    // Arrays hold 0, 1, 2 and -1. Other digits are moves.
    if (!isPlainRow(cells) ||
        std::any_of(cells.begin() + 1, cells.end() - 1,
                    [](const Symbol& cell) { return hasAnyOf(cell, "3456789"); })) {
        return BoardPart::None;
    }
    const auto isEmpty = [](const Symbol& cell) {
        return isOftenEmpty(cell) && !isAllOf(cell, letters);
    };
    return std::ranges::any_of(cells, isEmpty) ? BoardPart::RowWithEmptyCell : BoardPart::OtherRow;
}

}  // namespace connect4::reading
