#include <algorithm>
#include <array>
#include <set>

#include "reading/position.hpp"

namespace connect4 {
namespace reading {
namespace {

using enum CellOrder;

constexpr std::array orderNames{"top-down", "bottom-up", "columns", "columns-top-down"};

/// One way in which written cells may lie on a board.
struct Layout {
    Size size;
    CellOrder order;

    std::size_t indexOf(Cell cell) const {
        const int row =
            order == TopDown || order == ColumnsTopDown ? size.rows() - cell.row : cell.row - 1;
        return static_cast<std::size_t>(order >= Columns ? (cell.column - 1) * size.rows() + row
                                                         : row * size.columns() + cell.column - 1);
    }
};

/// A way to read the cells that gives a board which a game can reach.
struct Candidate {
    Game game;
    std::size_t order;
    Symbol starter;

    Reading reading() const {
        return {game, true, !starter.empty() && namesDisc("yellow", starter)};
    }
};

/// The error that offers a choice among the candidates, which are two or more different boards.
AmbiguousPosition ambiguityOf(const std::vector<Candidate>& all) {
    const bool ordersDiffer =
        std::ranges::count(all, all[0].order, &Candidate::order) < std::ssize(all);
    std::vector<AmbiguousPosition::Choice> choices;
    std::set<std::string> options;
    for (const Candidate& candidate : all) {
        const auto& [game, order, starter] = candidate;
        const std::string name = nameOfDisc(starter);
        const std::string side =
            name.empty() ? "the side at the foot of column " + game.moveString().substr(0, 1)
                         : name;
        const std::string turn = side + (game.turn() == Side::First ? " is to move" : " started");
        choices.push_back(
            {ordersDiffer ? orderNames.at(order) + (", " + turn) : turn, candidate.reading()});
        options.insert(ordersDiffer ? std::string("--layout ") + orderNames.at(order)
                                    : "--starter " + (name.empty() ? "SYMBOL" : name));
    }
    const bool turnIsOpenToo = ordersDiffer && all[0].order == all[1].order;
    return {
        ordersDiffer ? "the cells make a board in more than one order"
                     : "the two sides have as many discs, so either may be to move",
        joined({options.begin(), options.end()}, " or ") + (turnIsOpenToo ? ", and --starter" : ""),
        choices};
}

/// Collects every Candidate for one grid, and accepts the grid if they are all the same board.
class BoardReader {
public:
    BoardReader(const Grid& grid, const Context& context)
        : symbols_(grid.symbols()), context_(context), isArray_(grid.isArray) {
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

    Reading read(const std::vector<Layout>& layouts) {
        for (const Symbol& empty : possibleEmpties()) {
            for (const Layout& layout : layouts) {
                tryLayout(layout, empty);
            }
        }
        if (candidates_.empty()) {
            throw std::invalid_argument(
                !problem_.empty() ? problem_
                                  : "no game reaches this board: the disc at column " +
                                        std::to_string(floating_.column) + ", row " +
                                        std::to_string(floating_.row) + " has nothing under it");
        }
        const std::vector<Candidate> boards = differentBoards();
        if (boards.size() > 1) {
            throw ambiguityOf(boards);
        }
        return boards.front().reading();
    }

private:
    /// One candidate for each different board. If some candidates have an order of cells that fits
    /// the rest of the input, only those count.
    std::vector<Candidate> differentBoards() const {
        context_.seen.hasBoard = true;
        context_.seen.orders &= isArray_ ? orders_ : context_.seen.orders;
        const std::bitset<4> shared = orders_ & context_.known.orders;
        std::vector<Candidate> boards;
        for (const Candidate& candidate : candidates_) {
            const auto isSame = [&](const Candidate& other) {
                return other.game.board() == candidate.game.board();
            };
            if ((shared.none() || shared.test(candidate.order)) &&
                std::ranges::none_of(boards, isSame)) {
                boards.push_back(candidate);
            }
        }
        return boards;
    }

    /// The symbols that may stand for an empty cell, the likeliest first. "" is for a full board.
    std::vector<Symbol> possibleEmpties() const {
        if (const auto sure = std::ranges::find_if(symbols_, isSurelyEmpty);
            sure != symbols_.end()) {
            return {*sure};
        }
        const bool isFull =
            symbols_.size() == 1
                ? isAllOf(symbols_[0], "xry123456789")
                : symbols_.size() == 2 && countOf(symbols_[0]) <= countOf(symbols_[1]) + 1;
        std::vector<Symbol> empties = isFull ? Row{""} : symbols_;
        std::ranges::stable_partition(empties, isOftenEmpty);
        return empties;
    }

    /// Adds a candidate for each side that can have started.
    void tryLayout(const Layout& layout, const Symbol& empty) {
        Row discs = symbols_;
        std::erase(discs, empty);
        discs.resize(2);
        const std::optional<Board> board = boardOf(layout, empty, discs[0]);
        if (!board) {
            return;
        }
        if (discs[0].empty() || countOf(discs[0]) != countOf(discs[1])) {
            tryStarter(layout, empty, discs[0]);
            return;
        }
        const auto isToMove = [&](const Symbol& disc) { return namesDisc(context_.toMove, disc); };
        const std::string_view stated =
            std::ranges::any_of(discs, isToMove) ? context_.toMove : context_.options.starter;
        // Four in a row shows who moved last, whatever the options say about a whole file.
        if (!stated.empty() && board->findWinner() == ' ') {
            std::erase_if(discs, [&](const Symbol& disc) { return !namesDisc(stated, disc); });
        }
        if (discs.empty() && problem_.empty()) {
            problem_ = "--starter names neither side's discs on this board";
        }
        // B starts on our own boards, and x in a row of the UCI data set.
        const bool isOurs =
            (empty == "." || empty.empty()) && std::ranges::is_permutation(discs, Row{"b", "y"});
        const bool isUci = empty == "b" && layout.order == Columns &&
                           std::ranges::is_permutation(discs, Row{"x", "o"});
        if (!(isOurs || isUci) || !tryStarter(layout, empty, isOurs ? "b" : "x")) {
            std::ranges::for_each(discs,
                                  [&](const Symbol& disc) { tryStarter(layout, empty, disc); });
        }
    }

    bool tryStarter(const Layout& layout, const Symbol& empty, const Symbol& starter) {
        try {
            candidates_.push_back({Game::fromBoard(*boardOf(layout, empty, starter)),
                                   static_cast<std::size_t>(layout.order), starter});
            orders_.set(candidates_.back().order);
            return true;
        } catch (const std::invalid_argument& error) {
            problem_ = problem_.empty() ? error.what() : problem_;
            return false;
        }
    }

    /// The board with the starter's discs as B, or nothing if a disc floats.
    std::optional<Board> boardOf(const Layout& layout, const Symbol& empty, const Symbol& starter) {
        Board board(layout.size);
        for (int column = 1; column <= layout.size.columns(); ++column) {
            for (int row = 1; row <= layout.size.rows(); ++row) {
                const Symbol& cell = cells_[layout.indexOf({column, row})];
                if (cell != empty && row > 1 && board.at({column, row - 1}) == '.') {
                    floating_ = floating_.row == 0 ? Cell{column, row} : floating_;
                    return std::nullopt;
                }
                if (cell != empty) {
                    board.insert(cell == starter ? 'B' : 'Y', column);
                }
            }
        }
        return board;
    }

    std::ptrdiff_t countOf(const Symbol& symbol) const {
        return std::ranges::count(cells_, symbol);
    }

    Row cells_;
    std::vector<Symbol> symbols_;
    const Context& context_;
    bool isArray_;
    std::vector<Candidate> candidates_;
    std::bitset<4> orders_;
    /// Why no game reaches the likeliest of the boards in which no disc floats.
    std::string problem_;
    /// The first floating disc that was found. Its row is 0 until then.
    Cell floating_{0, 0};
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
    if (width > Size::maxSide || grid.rows.size() < Size::minSide) {
        throw unknownForm("a board has 4 to 9 columns and rows");
    }
    return Size(static_cast<int>(width), static_cast<int>(grid.rows.size()));
}

}  // namespace

Reading readGrid(const Grid& grid, const Context& context) {
    const ReadingOptions& options = context.options;
    if (grid.isOneOfSeveral || grid.rows.size() > Size::maxSide) {
        throw std::invalid_argument("there is more than one board or plane in this; give one");
    }
    const Size size = sizeOf(grid);
    if (grid.hasDoubtfulLine && size != context.size()) {
        throw std::invalid_argument(
            "a line may be text or a row; take the text away, or give --size");
    }
    // Many programs keep a list for each column.
    const Size turned(size.rows(), size.columns());
    std::vector<Layout> layouts{
        {size, TopDown}, {size, BottomUp}, {turned, Columns}, {turned, ColumnsTopDown}};
    std::erase_if(layouts, [&](const Layout& layout) {
        const std::optional<CellOrder> order = grid.isArray ? options.layout : TopDown;
        const bool sizeIsKnown = options.size || (size == Size() && !order);
        return (order && layout.order != order) || (sizeIsKnown && layout.size != context.size());
    });
    if (layouts.empty()) {
        throw std::invalid_argument("the board is " + size.toString() + ", but --size says " +
                                    context.size().toString());
    }
    return BoardReader(grid, context).read(layouts);
}

Reading readFlatList(const Grid& list, const Context& context) {
    const std::string symbols = joined({list.rows[0].begin(), list.rows[0].end()}, "");
    const bool isUci = isAllOf(symbols, "bxo") && hasAnyOf(symbols, "b");
    std::vector<Layout> layouts;
    for (const CellOrder order : {TopDown, BottomUp, Columns, ColumnsTopDown}) {
        if (order == context.options.layout.value_or(isUci ? Columns : order)) {
            layouts.push_back({context.size(), order});
        }
    }
    return BoardReader(list, context).read(layouts);
}

}  // namespace reading

CellOrder parseCellOrder(std::string_view name) {
    const auto found = std::ranges::find(reading::orderNames, reading::plainForm(name));
    if (found == reading::orderNames.end()) {
        throw std::invalid_argument("a layout is top-down, bottom-up, columns or columns-top-down");
    }
    return static_cast<CellOrder>(found - reading::orderNames.begin());
}

}  // namespace connect4
