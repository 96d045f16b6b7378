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
    Size size;
    CellOrder order;
    /// It is too rare to be taken unasked, but makes another reading uncertain.
    bool isOnlyADoubt = false;

    std::size_t indexOf(Cell cell) const {
        const int row = order == CellOrder::TopDown || order == CellOrder::ColumnsTopDown
                            ? size.rows() - cell.row
                            : cell.row - 1;
        return static_cast<std::size_t>(order >= CellOrder::Columns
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
    BoardReader(const Grid& grid, std::vector<Layout> layouts, const BoardContext& context)
        : symbols_(grid.symbols()),
          layouts_(std::move(layouts)),
          context_(context),
          isArray_(grid.isArray) {
        for (const Row& row : grid.rows) {
            cells_.insert(cells_.end(), row.begin(), row.end());
        }
        if (symbols_.size() > 3) {
            throw std::invalid_argument(
                "the board has " + std::to_string(symbols_.size()) +
                " kinds of cell, where there can be only the two sides' discs and empty ones" +
                (countOf("#") >= Size::minSide ? "; take away the # that starts each line" : ""));
        }
    }

    Reading read() const {
        const std::vector<Symbol> candidates = emptyCandidates();
        for (const bool isLikeTheOthers : {true, false}) {
            for (const Symbol& empty : candidates) {
                if (std::optional<Reading> reading = readWith(empty, isLikeTheOthers)) {
                    addDoubt(*reading, doubtOfStarter(empty, reading->game));
                    return *reading;
                }
            }
        }
        // No side can have the discs of two thirds of the cells.
        const bool mostAreEmpty =
            3 * countOf(symbols_.front()) > 2 * std::ssize(cells_) && candidates.size() > 1;
        throw std::invalid_argument(
            whatIsWrong(mostAreEmpty ? symbols_.front() : candidates.front()));
    }

private:
    /// In one of the orders that the boards before it leave open; or else in one of the rest.
    std::optional<Reading> readWith(const Symbol& empty, bool isLikeTheOthers) const {
        std::optional<Reading> reading;
        const Layout* taken = nullptr;
        Orders found{0, 0};
        for (const Layout& layout : layouts_) {
            const auto order = static_cast<std::size_t>(layout.order);
            const bool isOpen = !isArray_ || context_.orders.taken.test(order);
            if (isOpen != isLikeTheOthers || (layout.isOnlyADoubt && !reading) ||
                floatingDisc(layout, empty)) {
                continue;
            }
            const Attempt attempt = attemptWith(layout, empty);
            const Game* const game = std::get_if<Game>(&attempt);
            if (game == nullptr) {
                continue;
            }
            if (!reading) {
                reading = {*game, true};
                taken = &layout;
            }
            found.possible.set(order);
            found.taken.set(order, game->board() == reading->game.board());
            if (!found.taken.test(order) && reading->doubt.empty()) {
                reading->doubt = "the board was read " + taken->inWords() +
                                 ", but it can also be read " + layout.inWords() +
                                 "; --layout settles that";
            }
        }
        if (reading && !isLikeTheOthers) {
            reading->doubt = "unlike the other boards, this one can only be read " +
                             taken->inWords() + "; with --layout it would be refused";
        } else if (reading && isArray_) {
            context_.orders = found;
        }
        return reading;
    }

    /// The two symbols, the one that started first: by the counts, by what was said, or by custom.
    std::vector<Symbol> discsInOrder(const Symbol& empty) const {
        std::vector<Symbol> discs = symbols_;
        std::erase(discs, empty);
        discs.resize(2);
        std::ranges::sort(discs, {}, [&](const Symbol& disc) { return claimOf(disc); });
        return discs;
    }

    bool isStarter(const Symbol& disc) const {
        const auto isToMove = [&](const Symbol& symbol) {
            return namesDisc(context_.toMove, symbol);
        };
        if (!context_.toMove.empty() && std::ranges::any_of(symbols_, isToMove)) {
            return !disc.empty() && isToMove(disc);
        }
        return !disc.empty() && namesDisc(context_.options.starter, disc);
    }

    std::pair<std::ptrdiff_t, int> claimOf(const Symbol& disc) const {
        return {-countOf(disc), isStarter(disc) ? -1 : rankAsStarter(disc)};
    }

    std::string doubtOfStarter(const Symbol& empty, const Game& game) const {
        const std::vector<Symbol> discs = discsInOrder(empty);
        const bool isOurs = discs == Row{"b", "y"} && empty == ".";
        const bool isUci = discs == Row{"x", "o"} && empty == "b";
        if (game.turn() != Side::First || game.moves().empty() || isStarter(discs[0]) || isOurs ||
            isUci) {
            return "";
        }
        if (discs[1] == "0" || claimOf(discs[0]) == claimOf(discs[1])) {
            return "with equal counts, " + (discs[1] == "0" ? nameOfDisc(discs[0]) : "one side") +
                   " was taken to have started unless no game allows that; --starter settles it";
        }
        return "with equal counts, " + nameOfDisc(discs[0]) +
               " was taken to have started, and so to be on the move; if not, give --starter";
    }

    std::string whatIsWrong(const Symbol& empty) const {
        for (const Layout& layout : layouts_) {
            if (!layout.isOnlyADoubt && !floatingDisc(layout, empty)) {
                return std::get<std::string>(attemptWith(layout, empty));
            }
        }
        const Cell cell = *floatingDisc(layouts_.front(), empty);
        return "no game reaches this board: the disc at column " + std::to_string(cell.column) +
               ", row " + std::to_string(cell.row) + " has nothing under it" +
               (isArray_ && !context_.options.layout ? "; for cells in another order, give --layout"
                                                     : "");
    }

    std::ptrdiff_t countOf(const Symbol& symbol) const {
        return std::ranges::count(cells_, symbol);
    }

    /// The likeliest first. "" stands for a full board.
    std::vector<Symbol> emptyCandidates() const {
        std::vector<Symbol> candidates = symbols_;
        std::ranges::stable_sort(candidates, {}, rankAsEmpty);
        if (candidates.size() > 1 && candidates.front() == "0" && context_.options.starter == "0") {
            candidates.erase(candidates.begin());
        }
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
        const std::vector<Symbol> discs = discsInOrder(empty);
        const bool isOpen =
            !discs[0].empty() && countOf(discs[0]) == countOf(discs[1]) && !isStarter(discs[0]);
        if (isOpen && !context_.options.starter.empty()) {
            return "--starter names neither side's discs on this board";
        }
        Attempt first = play(layout, empty, discs[0]);
        const bool isTie = claimOf(discs[0]) == claimOf(discs[1]);
        if (!isOpen || (!isTie && std::holds_alternative<Game>(first))) {
            return first;
        }
        const Attempt second = play(layout, empty, discs[1]);
        if (std::holds_alternative<Game>(first) && std::holds_alternative<Game>(second)) {
            return "either side may have started, with the moves " +
                   std::get<Game>(first).moveString() + " or " +
                   std::get<Game>(second).moveString() + "; give those, or --starter";
        }
        if (std::holds_alternative<Game>(second) && !isTie && discs[1] != "0") {
            return std::get<std::string>(first) + "; if " + nameOfDisc(discs[1]) +
                   " started, give --starter " + nameOfDisc(discs[1]);
        }
        return std::holds_alternative<Game>(second) ? second : first;
    }

    Row cells_;
    std::vector<Symbol> symbols_;
    std::vector<Layout> layouts_;
    const BoardContext& context_;
    bool isArray_;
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

void addDoubt(Reading& reading, const std::string& doubt) {
    reading.doubt += (reading.doubt.empty() || doubt.empty() ? "" : "\n") + doubt;
}

Reading readGrid(const Grid& grid, const BoardContext& context) {
    const ReadingOptions& options = context.options;
    using enum CellOrder;
    if (grid.isOneOfSeveral) {
        throw std::invalid_argument("there is more than one board in this; give one at a time");
    }
    const Size size = sizeOf(grid);
    const Size expected = options.size.value_or(Size());
    std::vector<Layout> layouts;
    if (size == expected || !options.size) {
        layouts.push_back({size, TopDown});
    }
    if (grid.isArray && !layouts.empty()) {
        layouts.push_back({size, BottomUp});
    }
    // board[column][row], as many programs keep it.
    if (grid.isArray && Size(size.rows(), size.columns()) == expected) {
        layouts.insert(layouts.end(), {{expected, Columns}, {expected, ColumnsTopDown}});
    }
    if (grid.isArray && options.layout) {
        const Size given = *options.layout >= Columns ? Size(size.rows(), size.columns()) : size;
        layouts.assign(given == expected || !options.size ? 1 : 0, {given, *options.layout});
    }
    if (layouts.empty()) {
        throw std::invalid_argument("the board is " + size.toString() + ", but --size says " +
                                    expected.toString());
    }
    Reading reading = BoardReader(grid, layouts, context).read();
    if (const std::string read = reading.game.size().toString(); reading.game.size() != expected) {
        addDoubt(reading, "the board was read as " + read + ", so its moves need --size " + read);
    }
    return reading;
}

Reading readFlatList(const Grid& list, const BoardContext& context) {
    using enum CellOrder;
    const Size size = context.options.size.value_or(Size());
    // The UCI data set has b for a blank.
    const bool isUci =
        std::ranges::all_of(
            list.symbols(),
            [](const Symbol& symbol) { return symbol == "b" || symbol == "x" || symbol == "o"; }) &&
        std::ranges::count(list.rows.front(), "b") > 0;
    if (isUci || context.options.layout) {
        return BoardReader(list, {{size, context.options.layout.value_or(Columns)}}, context)
            .read();
    }
    return BoardReader(
               list,
               {{size, TopDown}, {size, BottomUp}, {size, Columns}, {size, ColumnsTopDown, true}},
               context)
        .read();
}

}  // namespace connect4::reading
