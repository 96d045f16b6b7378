#include "reading/board_reading.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <variant>

namespace connect4::reading {
namespace {

/// One way in which written cells may lie on a board.
struct Layout {
    enum class Order { TopRowFirst, BottomRowFirst, ColumnsUpwards, ColumnsDownwards };

    Size size;
    Order order;

    std::size_t indexOf(Cell cell) const {
        const int row = order == Order::TopRowFirst || order == Order::ColumnsDownwards
                            ? size.rows() - cell.row
                            : cell.row - 1;
        return static_cast<std::size_t>(order >= Order::ColumnsUpwards
                                            ? (cell.column - 1) * size.rows() + row
                                            : row * size.columns() + cell.column - 1);
    }

    std::string inWords() const {
        constexpr std::array ways{" with the top row first", " with the bottom row first",
                                  " column by column, from the bottom up",
                                  " column by column, from the top down"};
        return "as " + size.toString() + ways.at(static_cast<std::size_t>(order));
    }
};

/// Or why there is none.
using Attempt = std::variant<Game, std::string>;

class BoardReader {
public:
    BoardReader(const Grid& grid, std::vector<Layout> layouts)
        : symbols_(grid.symbols()), layouts_(std::move(layouts)) {
        for (const Row& row : grid.rows) {
            cells_.insert(cells_.end(), row.begin(), row.end());
        }
        if (symbols_.size() > 3) {
            throw std::invalid_argument(
                "the board has " + std::to_string(symbols_.size()) +
                " kinds of cell, where there can be only the two sides' discs and empty ones");
        }
    }

    Reading read() const {
        const std::vector<Symbol> candidates = emptyCandidates();
        for (const Symbol& empty : candidates) {
            if (std::optional<Reading> reading = readWith(empty)) {
                if (empty != "0" && countOf("0") > 0 && reading->game.turn() == Side::First) {
                    reading->doubt =
                        "0 was read as a disc, and as the second player's unless no game allows "
                        "that";
                }
                return *reading;
            }
        }
        // No side can have the discs of two thirds of the cells.
        const bool mostAreEmpty =
            3 * countOf(symbols_.front()) > 2 * std::ssize(cells_) && candidates.size() > 1;
        throw std::invalid_argument(
            whatIsWrong(mostAreEmpty ? symbols_.front() : candidates.front()));
    }

private:
    std::optional<Reading> readWith(const Symbol& empty) const {
        std::optional<Reading> reading;
        const Layout* taken = nullptr;
        for (const Layout& layout : layouts_) {
            const Attempt attempt =
                floatingDisc(layout, empty) ? Attempt("") : attemptWith(layout, empty);
            const Game* const game = std::get_if<Game>(&attempt);
            if (game != nullptr && !reading) {
                reading = {*game, true};
                taken = &layout;
            } else if (game != nullptr && game->board() != reading->game.board()) {
                reading->doubt = "the board was read " + taken->inWords() +
                                 ", but it can also be read " + layout.inWords();
                break;
            }
        }
        return reading;
    }

    std::string whatIsWrong(const Symbol& empty) const {
        for (const Layout& layout : layouts_) {
            if (!floatingDisc(layout, empty)) {
                return std::get<std::string>(attemptWith(layout, empty));
            }
        }
        const Cell cell = *floatingDisc(layouts_.front(), empty);
        return "no game reaches this board: the disc at column " + std::to_string(cell.column) +
               ", row " + std::to_string(cell.row) + " has nothing under it";
    }

    std::ptrdiff_t countOf(const Symbol& symbol) const {
        return std::ranges::count(cells_, symbol);
    }

    /// The likeliest first. "" stands for a full board.
    std::vector<Symbol> emptyCandidates() const {
        std::vector<Symbol> candidates = symbols_;
        std::ranges::stable_sort(candidates, {}, rankAsEmpty);
        if (isSurelyEmpty(candidates.front())) {
            return {candidates.front()};
        }
        if (symbols_.size() == 2 && countOf(symbols_[0]) <= countOf(symbols_[1]) + 1) {
            return {""};
        }
        if (symbols_.size() == 1 && rankAsStarter(symbols_[0]) == 0 && !isOftenEmpty(symbols_[0])) {
            return {""};
        }
        return candidates;
    }

    std::optional<Cell> floatingDisc(const Layout& layout, const Symbol& empty) const {
        for (int column = 1; column <= layout.size.columns(); ++column) {
            for (int row = 2; row <= layout.size.rows(); ++row) {
                if (cells_[layout.indexOf({column, row})] != empty &&
                    cells_[layout.indexOf({column, row - 1})] == empty) {
                    return Cell{column, row};
                }
            }
        }
        return std::nullopt;
    }

    Attempt play(const Layout& layout, const Symbol& empty, const Symbol& starter) const {
        Board board(layout.size);
        for (int column = 1; column <= layout.size.columns(); ++column) {
            for (int row = 1; row <= layout.size.rows(); ++row) {
                if (const Symbol& cell = cells_[layout.indexOf({column, row})]; cell != empty) {
                    board.insert(cell == starter ? 'B' : 'Y', column);
                }
            }
        }
        try {
            return Game::fromBoard(board);
        } catch (const std::invalid_argument& error) {
            return error.what();
        }
    }

    /// No disc floats.
    Attempt attemptWith(const Layout& layout, const Symbol& empty) const {
        std::vector<Symbol> discs = symbols_;
        std::erase(discs, empty);
        discs.resize(2);
        const auto claim = [&](const Symbol& disc) {
            return std::pair(-countOf(disc), rankAsStarter(disc));
        };
        std::ranges::sort(discs, {}, claim);
        Attempt first = play(layout, empty, discs[0]);
        const bool zeroMayHaveStarted = discs[1] == "0" && !std::holds_alternative<Game>(first);
        if ((claim(discs[0]) != claim(discs[1]) && !zeroMayHaveStarted) || discs[0].empty()) {
            return first;
        }
        const Attempt second = play(layout, empty, discs[1]);
        if (std::holds_alternative<Game>(first) && std::holds_alternative<Game>(second)) {
            return "either side may have started, with the moves " +
                   std::get<Game>(first).moveString() + " or " +
                   std::get<Game>(second).moveString() +
                   "; give those, or write the first player's discs as X and the other's as O";
        }
        return std::holds_alternative<Game>(second) ? second : first;
    }

    Row cells_;
    std::vector<Symbol> symbols_;
    std::vector<Layout> layouts_;
};

Size sizeOf(const Grid& grid) {
    const std::size_t width = grid.rows.back().size();
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        if (grid.rows[row].size() != width) {
            throw std::invalid_argument("row " + std::to_string(row + 1) + " from the top has " +
                                        std::to_string(grid.rows[row].size()) +
                                        " cells, but the last has " + std::to_string(width));
        }
    }
    try {
        return Size(static_cast<int>(width), static_cast<int>(grid.rows.size()));
    } catch (const std::invalid_argument&) {
        throw std::invalid_argument("the board has " + std::to_string(width) + " columns and " +
                                    std::to_string(grid.rows.size()) +
                                    " rows, and there must be 4 to 9 of each");
    }
}

}  // namespace

Reading readGrid(const Grid& grid, const ReadingOptions& options) {
    using enum Layout::Order;
    if (grid.isOneOfSeveral) {
        throw std::invalid_argument("there is more than one board in this; give one at a time");
    }
    const Size size = sizeOf(grid);
    const Size expected = options.size.value_or(Size());
    std::vector<Layout> layouts;
    if (size == expected || !options.size) {
        layouts.push_back({size, TopRowFirst});
    }
    if (grid.isArray && !layouts.empty()) {
        layouts.push_back({size, BottomRowFirst});
    }
    // board[column][row], as many programs keep it.
    if (grid.isArray && Size(size.rows(), size.columns()) == expected) {
        layouts.insert(layouts.end(), {{expected, ColumnsUpwards}, {expected, ColumnsDownwards}});
    }
    if (layouts.empty()) {
        throw std::invalid_argument("the board is " + size.toString() + ", but --size says " +
                                    expected.toString());
    }
    Reading reading = BoardReader(grid, layouts).read();
    if (reading.doubt.empty() && reading.game.size() != expected) {
        reading.doubt = "the board was read as " + size.toString() + ", so its moves need --size " +
                        size.toString();
    }
    return reading;
}

Reading readFlatList(const Grid& list, Size size) {
    using enum Layout::Order;
    // The UCI data set has b for a blank.
    const bool isUci =
        std::ranges::all_of(
            list.symbols(),
            [](const Symbol& symbol) { return symbol == "b" || symbol == "x" || symbol == "o"; }) &&
        std::ranges::count(list.rows.front(), "b") > 0;
    if (isUci) {
        return BoardReader(list, {{size, ColumnsUpwards}}).read();
    }
    return BoardReader(list, {{size, TopRowFirst}, {size, BottomRowFirst}, {size, ColumnsUpwards}})
        .read();
}

}  // namespace connect4::reading
