#include "reading/position.hpp"

#include <algorithm>

namespace connect4 {
namespace reading {
namespace {

constexpr std::ptrdiff_t fewestCells = std::ptrdiff_t{Size::minSide} * Size::minSide;

/// The list that a program has printed within "array([...], dtype=int8)", "name = [...]" or an
/// object. Any other text comes back whole.
std::string_view unwrapped(std::string_view text) {
    const std::size_t open = text.find('[');
    const std::string_view before = stripped(text.substr(0, open), blanks);
    const bool isAssignment = before.ends_with('=') && hasAnyOf(before.substr(0, 1), letters);
    if (open == std::string_view::npos || !(isAssignment || before.ends_with('(') ||
                                            (hasAnyOf(before, "{") && before.ends_with(':')))) {
        return text;
    }
    std::size_t end = open + 1;
    for (int depth = 1; depth > 0 && end < text.size(); ++end) {
        depth += (text[end] == '[' ? 1 : 0) - (text[end] == ']' ? 1 : 0);
    }
    return hasAnyOf(text.substr(end), "[")
               ? throw unknownForm("there is more than one list in this")
               : text.substr(open, end - open);
}

/// Whether the grid has nothing but two kinds of disc and a usual symbol for an empty cell.
bool isPlainlyABoard(const Grid& grid) {
    const std::vector<Symbol> symbols = grid.symbols();
    return symbols.size() <= 3 && std::ranges::any_of(symbols, isOftenEmpty);
}

/// Refuses moves that are padded to a fixed length, with filler at their end or zeros at their
/// start. They could pass for a board, or for moves that count from 0.
void refusePadding(const Row& cells, bool hasMoves, const Context& context) {
    const auto isMove = [](const Symbol& cell) { return isAllOf(cell, digits) && cell != "0"; };
    const auto first = std::ranges::find_if(cells, [](const Symbol& cell) { return cell != "0"; });
    const auto last = std::find_if_not(first, cells.end(), isMove);
    const bool padsEnd = first == cells.begin() && last != cells.end() && isOftenEmpty(*last) &&
                         std::count(last, cells.end(), *last) == cells.end() - last;
    if (first == last || !(padsEnd || (first != cells.begin() && last == cells.end()))) {
        return;
    }
    // One 0 is a move. Unless columns are said to count from 0, a run of them is likelier padding.
    const bool isPadded =
        (hasMoves || std::ssize(cells) < context.size().cells()) &&
        std::ssize(cells) - (last - first) > (context.options.fromZero ? context.size().rows() : 1);
    context.seen.hasPadding = context.seen.hasPadding || isPadded;
    if (isPadded || (context.known.hasPadding && (padsEnd || hasMoves))) {
        throw std::invalid_argument(
            "these moves seem to be padded; take the padding away, or give --from-zero if each 0 "
            "is a move");
    }
    // Most boards have their discs at the end. The move 1 makes the same board as a 1 in a corner.
    if (padsEnd && std::ssize(cells) == context.size().cells() && !context.known.hasBoard &&
        Row(first, last) != Row{"1"}) {
        throw std::invalid_argument(
            "this may be a board or padded moves; give --layout, or take the padding away");
    }
}

/// A plain board is tried first, since its empty cells could pass for gaps between moves. Moves are
/// tried next. If they fail and the text resembles a board, the board's fault is the one reported.
Reading readMovesOrBoard(std::string_view text, const Context& context) {
    const std::optional<Grid> grid = findGrid(text);
    if (grid && grid->rows.size() >= Size::minSide && isPlainlyABoard(*grid)) {
        return readGrid(*grid, context);
    }
    const Size size = context.size();
    const Grid list = flatList(text);
    const Row& cells = list.rows.front();
    const bool hasMoves = !context.options.layout && std::ranges::any_of(cells, hasDigitAboveTwo);
    if (!context.options.layout) {
        refusePadding(cells, hasMoves, context);
    }
    if (std::ssize(cells) == size.cells() && !hasMoves &&
        (isPlainlyABoard(list) || list.symbols().size() == 2)) {
        return readFlatList(list, context);
    }
    try {
        return readMoveList(text, context);
    } catch (const AmbiguousPosition&) {
        throw;
    } catch (const std::invalid_argument&) {
        if (grid && grid->rows.back().size() >= Size::minSide &&
            (grid->symbols().size() <= 3 ||
             2 * std::ranges::count_if(grid->rows[0], isOftenEmpty) >= std::ssize(grid->rows[0]))) {
            return readGrid(*grid, context);
        }
        if (std::ssize(cells) >= fewestCells && isPlainlyABoard(list) && !hasMoves) {
            throw std::invalid_argument(
                "this has " + std::to_string(cells.size()) + " cells, but a " + size.toString() +
                " board has " + std::to_string(size.cells()) + "; for another board, give --size");
        }
        throw;
    }
}

}  // namespace

std::invalid_argument unknownForm(const std::string& cause) {
    return std::invalid_argument(cause +
                                 "; a position is moves, such as 4453, [4, 4, 5, 3] or d1 d2 e1 "
                                 "c1, or a board, such as rows of . x o or an array of 0 1 2");
}

Reading Reader::read(std::string_view text, std::string_view toMove,
                     std::optional<CellOrder> layout) {
    if (text.size() > longestPosition) {
        throw std::invalid_argument("a position can take at most 64 KB");
    }
    // Bare moves are the usual case, so they skip the search for a board. A board of digits has
    // none above 2, and padded moves have a 0 at one end.
    if (isAllOf(text, digits) &&
        (std::ssize(text) < fewestCells ||
         (hasDigitAboveTwo(text) && text.front() != '0' && text.back() != '0'))) {
        return readMoveList(text, {options_, "", known_, seen_});
    }
    if (text.find('\0') != std::string_view::npos) {
        throw std::invalid_argument("the text is not UTF-8, and has no byte-order mark");
    }
    ReadingOptions options = options_;
    options.layout = options.layout ? options.layout : layout;
    const std::string plain = plainForm(text);
    const std::string_view list = unwrapped(plain);
    Reading reading = readMovesOrBoard(list, {options, toMove, known_, seen_});
    if (!reading.isBoard && list != plain && hasAnyOf(plain, "{")) {
        throw std::invalid_argument("the list in this object is no board; give the position alone");
    }
    if (!reading.isBoard && reading.game.moves().empty() && known_.hasBoard) {
        throw std::invalid_argument("this row has no board, where the others have one");
    }
    return reading;
}

}  // namespace reading

Reading readPosition(std::string_view text, const ReadingOptions& options) {
    return reading::Reader(options).read(text);
}

}  // namespace connect4
