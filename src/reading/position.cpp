#include "reading/position.hpp"

#include <algorithm>
#include <utility>

namespace connect4 {
namespace reading {
namespace {

constexpr std::ptrdiff_t fewestCells = std::ptrdiff_t{Size::minSide} * Size::minSide;

/// Whether `text` is a program's way to print a value round a list: "array([...], dtype=int8)",
/// "name = [...]" or an object.
bool wrapsAList(std::string_view text) {
    const std::string_view before = stripped(text.substr(0, text.find('[')), blanks);
    const bool isAssignment = before.ends_with('=') && hasAnyOf(before.substr(0, 1), letters);
    return hasAnyOf(text, "[") && (isAssignment || before.ends_with('(') ||
                                   (hasAnyOf(before, "{") && before.ends_with(':')));
}

/// The one list of such a text.
std::string_view wrappedList(std::string_view text) {
    text.remove_prefix(text.find('['));
    int depth = 0;
    const auto close = std::ranges::find_if(text, [&](char c) {
        depth += (c == '[' ? 1 : 0) - (c == ']' ? 1 : 0);
        return depth == 0;
    });
    if (std::find(close, text.end(), '[') != text.end()) {
        throw unknownForm("there is more than one list in this");
    }
    return close == text.end() ? text : std::string_view(text.begin(), close + 1);
}

/// Cells and nothing else: at most two kinds of disc, and what is often an empty cell.
bool isPlainlyABoard(const Grid& grid) {
    const std::vector<Symbol> symbols = grid.symbols();
    return symbols.size() <= 3 && std::ranges::any_of(symbols, isOftenEmpty);
}

/// Moves with filler at their end, or zeros at their start, could pass for a board or for moves
/// from 0.
void refusePadding(const Row& cells, bool hasMoves, const Context& context) {
    const auto isMove = [](const Symbol& cell) { return isAllOf(cell, digits) && cell != "0"; };
    const auto first = std::ranges::find_if(cells, [](const Symbol& cell) { return cell != "0"; });
    const auto last = std::find_if_not(first, cells.end(), isMove);
    const bool padsEnd = first == cells.begin() && last != cells.end() && isOftenEmpty(*last) &&
                         std::count(last, cells.end(), *last) == cells.end() - last;
    if (first == last || !(padsEnd || (first != cells.begin() && last == cells.end()))) {
        return;
    }
    const bool overflows = hasMoves && std::ssize(cells) - (last - first) > context.size().rows();
    context.seen.hasPadding = context.seen.hasPadding || overflows;
    if (context.known.hasPadding || overflows) {
        throw std::invalid_argument("these moves seem to be padded; take the padding away");
    }
    // Discs at the end are how a board usually looks, and a lone 1 is the same either way.
    if (padsEnd && std::ssize(cells) == context.size().cells() && !context.known.hasBoard &&
        Row(first, last) != Row{"1"}) {
        throw std::invalid_argument(
            "this may be a board or padded moves; give --layout, or take the padding away");
    }
}

/// What is plainly a board is one, since its empty cells could pass for gaps between moves. Else
/// legal moves are moves, and else a faulty board has the likelier cause.
Reading readMovesOrBoard(std::string_view text, const Context& context) {
    const std::optional<Grid> grid = findGrid(text);
    if (grid && grid->rows.size() >= Size::minSide && isPlainlyABoard(*grid)) {
        return readGrid(*grid, context);
    }
    const Size size = context.size();
    const Grid list = flatList(text);
    const Row& cells = list.rows.front();
    const auto isMove = [](const Symbol& cell) { return isAllOf(cell, highDigits); };
    const bool hasMoves = !context.options.layout && std::ranges::any_of(cells, isMove);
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

Reader::Reader(ReadingOptions options) : options_(std::move(options)) {
    options_.starter = plainForm(options_.starter);
}

Reading Reader::read(std::string_view text, std::string_view toMove,
                     std::optional<CellOrder> layout) {
    if (text.size() > longestPosition) {
        throw std::invalid_argument("a position can take at most 64 KB");
    }
    // This is the usual case. A board of digits has no high ones, and padding is at an end.
    if (isAllOf(text, digits) &&
        (std::ssize(text) < fewestCells ||
         (hasAnyOf(text, highDigits) && text.front() != '0' && text.back() != '0'))) {
        return readMoveList(text, {options_, "", known_, seen_});
    }
    if (text.find('\0') != std::string_view::npos) {
        throw std::invalid_argument("the text is not UTF-8, and has no byte-order mark");
    }
    ReadingOptions options = options_;
    options.layout = options.layout ? options.layout : layout;
    const std::string plain = plainForm(text);
    const std::string mover = plainForm(toMove);
    const bool isWrapped = wrapsAList(plain);
    const Context context{options, mover, known_, seen_};
    const Reading reading = readMovesOrBoard(isWrapped ? wrappedList(plain) : plain, context);
    if (isWrapped && hasAnyOf(plain, "{") && !reading.isBoard) {
        throw std::invalid_argument("the list in this object is no board; give the position alone");
    }
    return reading;
}

void Reader::trustWhatWasRead(bool isDataSet) {
    known_ = isDataSet ? seen_ : Evidence{seen_.orders, seen_.hasBoard};
}

}  // namespace reading

Reading readPosition(std::string_view text, const ReadingOptions& options) {
    return reading::Reader(options).read(text);
}

}  // namespace connect4
