#include "support/minimax.hpp"

#include <algorithm>
#include <climits>
#include <unordered_map>

#include "support/naive_board.hpp"

namespace connect4::test {
namespace {

char playerOf(int discsBefore) {
    return discsBefore % 2 == 0 ? 'B' : 'Y';
}

class Minimax {
public:
    explicit Minimax(const Game& game)
        : board_(game.size()), played_(static_cast<std::size_t>(game.size().columns())) {
        for (const int column : game.moves()) {
            board_.insert(playerOf(discs_++), column);
        }
    }

    int ofPosition() {
        std::string key;
        for (const std::string& column : played_) {
            key.append(column).push_back('|');
        }
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        int best = board_.isFull() ? 0 : INT_MIN;
        for (int column = 1; column <= board_.size().columns(); ++column) {
            best = board_.hasRoom(column) ? std::max(best, ofColumn(column)) : best;
        }
        return known_[key] = best;
    }

    int ofColumn(int column) {
        std::string& played = played_[static_cast<std::size_t>(column - 1)];
        played += playerOf(discs_);
        board_.insert(playerOf(discs_++), column);
        const int score =
            board_.topDiscWins(column) ? (board_.size().cells() + 2 - discs_) / 2 : -ofPosition();
        board_.removeTop(column);
        played.pop_back();
        --discs_;
        return score;
    }

private:
    NaiveBoard board_;
    int discs_ = 0;
    std::vector<std::string> played_;
    std::unordered_map<std::string, int> known_;
};

bool leavesAWin(const Game& game) {
    for (int column = 1; column <= game.size().columns(); ++column) {
        if (Board board = game.board();
            board.insert(playerOf(game.moveCount()), column) && board.findWinner() != ' ') {
            return true;
        }
    }
    return false;
}

}  // namespace

int minimaxScore(const Game& game) {
    return Minimax(game).ofPosition();
}

int minimaxScore(const Game& game, int column) {
    return Minimax(game).ofColumn(column);
}

Game randomPosition(Size size, int cellsLeft, std::mt19937& random) {
    // Random play almost never fills a big board without a four, so until the last 20 moves the
    // discs follow a pattern that has none.
    const int discs = size.cells() - cellsLeft;
    Game game(size);
    for (int failures = 0; game.moveCount() < discs;) {
        const int column = static_cast<int>(random() % 9) + 1;
        const bool inPattern =
            (column / 2 + game.board().height(column)) % 2 == game.moveCount() % 2;
        const bool wanted =
            game.canPlay(column) && (inPattern || failures > 20 || game.moveCount() >= discs - 20);
        const Game next = wanted ? game.after(column) : Game();
        if (wanted && !next.isOver() && (failures > 30 || !leavesAWin(next))) {
            game = next;
            failures = 0;
        } else if (++failures > 50) {
            game = random() % 8 == 0 ? Game(size) : game.upTo(game.moveCount() - 3);
            failures = 0;
        }
    }
    return game;
}

}  // namespace connect4::test
