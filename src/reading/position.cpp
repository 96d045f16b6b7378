#include "reading/position.hpp"

#include <algorithm>
#include <stdexcept>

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
    PositionReader(std::string_view text, const ReadingOptions& options)
        : text_(text),
          options_(options),
          size_(options.size.value_or(Size())),
          grid_(findGrid(text)),
          list_(flatList(text)) {}

    Reading read() const {
        if (text_.find("[[[") != std::string_view::npos && cellsListed() > size_.cells() &&
            cellsListed() % size_.cells() == 0) {
            throw std::invalid_argument(
                "this array has several planes or boards; give one, such as the first player's "
                "plane minus the other's");
        }
        if (grid_ && grid_->rows.size() >= Size::minSide && isPlainlyABoard(*grid_)) {
            return readGrid(*grid_, options_);
        }
        if (cellsListed() == size_.cells() && isPlainlyABoard(list_)) {
            return readFlatList(list_, size_);
        }
        try {
            return readMoveList(text_, options_);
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
            return readGrid(*grid_, options_);
        }
        if (cellsListed() == size_.cells() && list_.symbols().size() == 2) {
            return readFlatList(list_, size_);
        }
        if (cellsListed() >= fewestCells && isPlainlyABoard(list_)) {
            throw std::invalid_argument(
                "this has " + std::to_string(cellsListed()) + " cells, but a " + size_.toString() +
                " board has " + std::to_string(size_.cells()) + "; for another board, give --size");
        }
        throw std::invalid_argument(whyNotMoves);
    }

    std::string_view text_;
    ReadingOptions options_;
    Size size_;
    std::optional<Grid> grid_;
    Grid list_;
};

}  // namespace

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
    return readPosition(text,
                        {isGrid && !isPosition(text, {size}) ? std::nullopt : std::optional(size)});
}

}  // namespace reading

Reading readPosition(std::string_view text, const ReadingOptions& options) {
    if (text.size() > longestPosition) {
        throw std::invalid_argument("a position can take at most 64 KB");
    }
    // The usual case, at once. A board of digits is long, and has none but 0, 1 and 2.
    const bool isShort = std::ssize(text) < reading::fewestCells;
    if (reading::isAllOf(text, reading::digits) &&
        (isShort || reading::hasAnyOf(text, "3456789"))) {
        return reading::readMoveList(text, options);
    }
    const std::string plain = reading::plainForm(text);
    return reading::PositionReader(plain, options).read();
}

}  // namespace connect4
