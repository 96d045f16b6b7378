// Game::fromBoard: a search for an order of the board's discs in which the two sides take turns.

#include <connect4/game.hpp>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <unordered_set>
#include <utility>

namespace connect4 {
namespace {

/// The discs of each column, from the bottom.
using Stacks = std::vector<std::string>;

char otherDisc(char disc) {
    return disc == 'B' ? 'Y' : 'B';
}

/// The disc that is played last in a game of that many moves.
char lastDiscOf(std::size_t moves) {
    return moves % 2 == 1 ? 'B' : 'Y';
}

std::invalid_argument unreachable(const std::string& why) {
    return std::invalid_argument("no game reaches this board: " + why);
}

/// A depth-first search that takes the discs off the ends of the stacks, the two kinds by turns.
class OrderSearch {
public:
    /// The search gives up when it has visited `budget` states.
    OrderSearch(Stacks stacks, std::size_t budget) : stacks_(std::move(stacks)), budget_(budget) {}

    /// True if all the discs can be taken, starting with one like `disc`.
    bool takeAll(char disc, std::size_t discsLeft) {
        if (discsLeft == 0) {
            return true;
        }
        if (gaveUp() || !visited_.insert(state()).second) {
            return false;
        }
        // NOLINTNEXTLINE(readability-use-anyofallof): each try changes the state, and undoes that.
        for (const std::size_t stack : stacksEndingIn(disc)) {
            stacks_[stack].pop_back();
            columns_.push_back(static_cast<int>(stack) + 1);
            if (takeAll(otherDisc(disc), discsLeft - 1)) {
                return true;
            }
            columns_.pop_back();
            stacks_[stack].push_back(disc);
        }
        return false;
    }

    bool gaveUp() const { return visited_.size() >= budget_; }
    /// The columns in the order in which their discs were taken.
    const std::vector<int>& columns() const { return columns_; }

private:
    /// The heights of the stacks, as the digits of one number.
    std::uint64_t state() const {
        std::uint64_t digits = 0;
        for (const std::string& stack : stacks_) {
            digits = 10 * digits + stack.size();
        }
        return digits;
    }

    /// The tallest comes first: a stack that is left for last has no others to take turns with.
    std::vector<std::size_t> stacksEndingIn(char disc) const {
        std::vector<std::size_t> found;
        for (std::size_t stack = 0; stack < stacks_.size(); ++stack) {
            if (stacks_[stack].ends_with(disc)) {
                found.push_back(stack);
            }
        }
        std::ranges::sort(found, {}, [&](std::size_t stack) {
            return std::pair(-std::ssize(stacks_[stack]), stack);
        });
        return found;
    }

    Stacks stacks_;
    std::size_t budget_;
    std::vector<int> columns_;
    std::unordered_set<std::uint64_t> visited_;
};

/// A dead end near the start of the game is found at once by a search from the first move, and only
/// after very long by one from the last move, and the other way round. So the two directions are
/// tried by turns, each time with a larger budget.
std::optional<std::vector<int>> findOrder(const Stacks& stacks, std::size_t discs) {
    constexpr std::size_t largestBudget = 1 << 20;  // A 7x6 board has fewer states than this.
    Stacks upsideDown = stacks;
    for (std::string& stack : upsideDown) {
        std::ranges::reverse(stack);
    }
    for (std::size_t budget = 1 << 10; budget <= largestBudget; budget *= 4) {
        OrderSearch forwards(upsideDown, budget);
        if (forwards.takeAll('B', discs)) {
            return forwards.columns();
        }
        OrderSearch backwards(stacks, budget);
        if (backwards.takeAll(lastDiscOf(discs), discs)) {
            return std::vector(backwards.columns().rbegin(), backwards.columns().rend());
        }
        if (!forwards.gaveUp() || !backwards.gaveUp()) {
            return std::nullopt;
        }
    }
    throw std::invalid_argument("no order of moves was found for this board in a million tries");
}

Stacks stacksOf(const Board& board) {
    Stacks stacks;
    for (int column = 1; column <= board.size().columns(); ++column) {
        stacks.emplace_back();
        for (int row = 1; row <= board.height(column); ++row) {
            stacks.back() += board.at({column, row});
        }
    }
    return stacks;
}

Board boardOf(const Stacks& stacks, Size size) {
    Board board(size);
    for (int column = 1; const std::string& stack : stacks) {
        for (const char disc : stack) {
            board.insert(disc, column);
        }
        ++column;
    }
    return board;
}

std::size_t countOf(const Stacks& stacks, char disc) {
    std::size_t count = 0;
    for (const std::string& stack : stacks) {
        count += static_cast<std::size_t>(std::ranges::count(stack, disc));
    }
    return count;
}

/// The last disc must be part of every four, since play stops at the first.
std::optional<std::vector<int>> findWinningOrder(const Stacks& stacks, std::size_t discs,
                                                 const Board& board) {
    const char winner = board.findWinner();
    if (std::ranges::any_of(board.winningLine(),
                            [&](Cell cell) { return board.at(cell) != winner; })) {
        throw unreachable("both sides have four in a row");
    }
    if (winner != lastDiscOf(discs)) {
        throw unreachable("one side has four in a row, and the other has moved since");
    }
    bool canEnd = false;
    for (std::size_t last = 0; last < stacks.size(); ++last) {
        Stacks before = stacks;
        if (!before[last].ends_with(winner)) {
            continue;
        }
        before[last].pop_back();
        if (boardOf(before, board.size()).findWinner() != ' ') {
            continue;
        }
        canEnd = true;
        if (std::optional<std::vector<int>> order = findOrder(before, discs - 1)) {
            order->push_back(static_cast<int>(last) + 1);
            return order;
        }
    }
    if (!canEnd) {
        throw unreachable("play went on after there were four in a row");
    }
    return std::nullopt;
}

std::string whyNoOrder(const Stacks& stacks, std::size_t discs) {
    if (std::ranges::none_of(stacks,
                             [](const std::string& stack) { return stack.starts_with('B'); })) {
        return "the side that started has no disc on the bottom row";
    }
    const char last = lastDiscOf(discs);
    if (std::ranges::none_of(stacks,
                             [&](const std::string& stack) { return stack.ends_with(last); })) {
        return "the side that moved last has no disc on top of a column";
    }
    return "there is no order in which the two sides could have dropped these discs by turns";
}

}  // namespace

Game Game::fromBoard(const Board& board) {
    Stacks stacks = stacksOf(board);
    if (countOf(stacks, 'Y') > countOf(stacks, 'B')) {
        for (std::string& stack : stacks) {
            std::ranges::transform(stack, stack.begin(), otherDisc);
        }
    }
    const std::size_t firsts = countOf(stacks, 'B');
    const std::size_t seconds = countOf(stacks, 'Y');
    if (firsts > seconds + 1) {
        throw unreachable("one side has " + std::to_string(firsts) + " discs and the other " +
                          std::to_string(seconds) + ", but the counts can differ by one at most");
    }
    const std::size_t discs = firsts + seconds;
    const std::optional<std::vector<int>> order =
        board.findWinner() == ' ' ? findOrder(stacks, discs)
                                  : findWinningOrder(stacks, discs, boardOf(stacks, board.size()));
    if (!order) {
        throw unreachable(whyNoOrder(stacks, discs));
    }
    Game game(board.size());
    for (const int column : *order) {
        game.play(column);
    }
    return game;
}

}  // namespace connect4
