#include "reading/position.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "reading/board_reading.hpp"
#include "reading/move_list.hpp"
#include "reading/plain_form.hpp"

namespace connect4 {
namespace reading {
namespace {

constexpr std::ptrdiff_t fewestCells = std::ptrdiff_t{Size::minSide} * Size::minSide;

constexpr const char* formsThatWork =
    "; a position is moves, such as 4453, [4, 4, 5, 3] or d1 d2 e1 c1, or a board, such as rows of "
    ". x o or an array of 0 1 2";

/// Cells and nothing else: at most two kinds of disc, and what is often an empty cell.
bool isPlainlyABoard(const Grid& grid) {
    const std::vector<Symbol> symbols = grid.symbols();
    return symbols.size() <= 3 && std::ranges::any_of(symbols, isOftenEmpty);
}

/// A text that may be moves or a board. What is plainly a board is one, since its empty cells could
/// pass for gaps between moves. Else legal moves are moves; and else a faulty board has the
/// likelier cause.
class PositionReader {
public:
    PositionReader(std::string_view text, const BoardContext& context)
        : text_(text),
          context_(context),
          size_(context.options.size.value_or(Size())),
          grid_(findGrid(text)),
          list_(flatList(text)) {}

    Reading read() const {
        if (placesOfKey(text_, "board").size() > 1 || text_.find("([") != text_.rfind("([")) {
            throw std::invalid_argument("there is more than one board in this; give one at a time");
        }
        if (text_.find("[[[") != std::string_view::npos && cellsListed() > size_.cells() &&
            cellsListed() % size_.cells() == 0) {
            throw std::invalid_argument(
                "this array has several planes or boards; give one, such as the first player's "
                "plane minus the other's");
        }
        if (grid_ && grid_->rows.size() >= Size::minSide && isPlainlyABoard(*grid_)) {
            return readGrid(*grid_, context_);
        }
        if (cellsListed() == size_.cells() && isPlainlyABoard(list_)) {
            return readFlatList(list_, context_);
        }
        try {
            return readMoveList(text_, context_.options);
        } catch (const NotMoves& error) {
            return readOtherBoard(error.what() + std::string(formsThatWork));
        } catch (const std::invalid_argument& error) {
            return readOtherBoard(error.what());
        }
    }

private:
    std::ptrdiff_t cellsListed() const { return std::ssize(list_.rows.front()); }

    Reading readOtherBoard(const std::string& whyNotMoves) const {
        if (grid_ && (grid_->symbols().size() <= 3 ||
                      std::ranges::any_of(grid_->rows.front(), isOftenEmpty))) {
            return readGrid(*grid_, context_);
        }
        if (cellsListed() == size_.cells() && list_.symbols().size() == 2) {
            return readFlatList(list_, context_);
        }
        if (cellsListed() >= fewestCells && isPlainlyABoard(list_)) {
            throw std::invalid_argument(
                "this has " + std::to_string(cellsListed()) + " cells, but a " + size_.toString() +
                " board has " + std::to_string(size_.cells()) + "; for another board, give --size");
        }
        throw std::invalid_argument(whyNotMoves);
    }

    std::string_view text_;
    const BoardContext& context_;
    Size size_;
    std::optional<Grid> grid_;
    Grid list_;
};

std::string_view sideToMoveIn(std::string_view plain) {
    for (const std::string_view key : keysOfSideToMove) {
        for (const std::size_t place : placesOfKey(plain, key)) {
            return piecesOf(plain.substr(place), ",}\n").front();
        }
    }
    return "";
}

}  // namespace

Reader::Reader(ReadingOptions options) : options_(std::move(options)) {
    options_.starter = plainForm(options_.starter);
}

void Reader::preview(std::string_view text) {
    try {
        read(text);
        orders_.taken = orders_.possible;
    } catch (const std::invalid_argument&) {
        return;  // It is refused in its turn.
    }
}

Reading Reader::read(std::string_view text, std::string_view toMove) {
    if (text.size() > longestPosition) {
        throw std::invalid_argument("a position can take at most 64 KB");
    }
    // The usual case, at once. A board of digits is long, and has none but 0, 1 and 2.
    if (isAllOf(text, digits) && (std::ssize(text) < fewestCells || hasAnyOf(text, "3456789"))) {
        return readMoveList(text, options_);
    }
    const std::string plain = plainForm(text);
    const std::string mover = toMove.empty() ? std::string(sideToMoveIn(plain)) : plainForm(toMove);
    // An observation with a "mark" is Kaggle's, whose order is known.
    Orders ofKaggle{1, 1};
    const bool isKaggles = !options_.layout && !placesOfKey(plain, "mark").empty();
    return PositionReader(plain, {options_, mover, isKaggles ? ofKaggle : orders_}).read();
}

bool isPosition(std::string_view text, const ReadingOptions& options) {
    try {
        readPosition(text, options);
        return true;
    } catch (const std::invalid_argument&) {
        return false;
    }
}

Reading readInPlaceOf(Size size, std::string_view text) {
    const bool isGrid = findGrid(plainForm(text.substr(0, longestPosition))).has_value();
    Reading reading = readPosition(
        text, {isGrid && !isPosition(text, {size}) ? std::nullopt : std::optional(size)});
    // Each doubt ends with the option that would settle it.
    const std::string doubts = std::exchange(reading.doubt, "");
    for (const std::string_view doubt : wordsOf(doubts, "\n")) {
        addDoubt(reading, std::string(doubt.substr(0, doubt.find(';'))));
    }
    return reading;
}

}  // namespace reading

CellOrder parseCellOrder(std::string_view name) {
    constexpr std::array<std::string_view, 4> names{"top-down", "bottom-up", "columns",
                                                    "columns-top-down"};
    const auto place = std::ranges::find(names, reading::plainForm(name)) - names.begin();
    if (place == std::ssize(names)) {
        throw std::invalid_argument("a layout is top-down, bottom-up, columns or columns-top-down");
    }
    return static_cast<CellOrder>(place);
}

Reading readPosition(std::string_view text, const ReadingOptions& options) {
    return reading::Reader(options).read(text);
}

}  // namespace connect4
