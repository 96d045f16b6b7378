#include "proof/proof.hpp"

#include <algorithm>
#include <cassert>
#include <deque>
#include <set>

#include "proof/ending.hpp"
#include "proof/following.hpp"
#include "proof/tactics.hpp"
#include "proof/threats.hpp"

namespace connect4 {
namespace {

/// The loser's move: a block if one is needed, or else a column that is not under a threat.
int stubbornMove(const Game& game) {
    if (const std::vector<int> blocks = blockingColumns(game); !blocks.empty()) {
        return blocks.front();
    }
    const std::vector<int> traps = columnsThatGiveTheCellAbove(game);
    return std::ranges::min(columnsFromCentre(game), {}, [&](int column) {
        return std::pair(std::ranges::count(traps, column), column);
    });
}

/// A breadth-first search through the lines in which the loser has no choice.
class LineSearch {
public:
    LineSearch(const Game& game, Side winner, std::optional<int> discs)
        : game_(game), winner_(winner), discs_(discs), rules_(game.size()) {}

    std::optional<Proof> run() {
        constexpr std::size_t maxPositions = 2000;
        queue_.push_back({rules_.positionAfter(game_.moves()), {}});
        for (; !queue_.empty() && seen_.size() < maxPositions; queue_.pop_front()) {
            const Node& node = queue_.front();
            const auto length = static_cast<int>(node.line.size());
            if (length >= (best_ ? best_->effort() : discs_.value_or(length + 1))) {
                break;
            }
            const bool winnersTurn = (length % 2 == 0) == (game_.turn() == winner_);
            winnersTurn ? visitWinnersTurn(node) : visitLosersTurn(node);
        }
        return best_;
    }

private:
    struct Node {
        BitPosition position;
        std::vector<int> line;
    };

    bool canWinNow(const BitPosition& position) const {
        return (position.myThreats & rules_.playableCells(position.occupied)) != 0;
    }

    void visitWinnersTurn(const Node& node) {
        if (canWinNow(node.position)) {
            Proof proof{game_, winner_, {}, node.line};
            proof.line.push_back(winningColumns(proof.afterLine(), winner_).front());
            offer(proof);
        } else {
            follow(node, node.position.moves);
        }
    }

    void visitLosersTurn(const Node& node) {
        const BitPosition& position = node.position;
        if (canWinNow(position) || position.discs == rules_.cells()) {
            return;
        }
        if (position.moves == 0) {
            const int column = stubbornMove(withMoves(game_, node.line));
            follow(node, search::landingCell(rules_.geometry, position.occupied, column - 1));
        } else if (search::withoutLowestCell(position.moves) == 0) {
            follow(node, position.moves);
        }
        if (const auto pairs =
                discs_ || position.moves == 0 ? std::nullopt : winningPairs(rules_, position)) {
            offer({game_, winner_, {}, node.line, *pairs});
        }
    }

    void follow(const Node& node, BitRules::Set moves) {
        for (; moves != 0; moves = search::withoutLowestCell(moves)) {
            Node next{rules_.after(node.position, search::lowestCell(moves)), node.line};
            next.line.push_back(rules_.columnOf(search::lowestIndex(moves)) + 1);
            if (seen_.insert(next.position.mine + next.position.occupied).second) {
                queue_.push_back(std::move(next));
            }
        }
    }

    void offer(const Proof& proof) {
        if (!best_ || proof.effort() < best_->effort()) {
            best_ = proof;
        }
    }

    const Game& game_;
    Side winner_;
    std::optional<int> discs_;
    BitRules rules_;
    std::deque<Node> queue_;
    std::set<BitRules::Set> seen_;
    std::optional<Proof> best_;
};

}  // namespace

Game withMoves(Game game, const std::vector<int>& columns) {
    for (const int column : columns) {
        game.play(column);
    }
    return game;
}

Game Proof::afterLead() const {
    return withMoves(position, lead);
}

Game Proof::afterLine() const {
    return withMoves(afterLead(), line);
}

int Proof::answerTo(const Game& game) const {
    assert(game.turn() == winner && !pairs.empty());
    if (const std::vector<int> wins = winningColumns(game, winner); !wins.empty()) {
        return wins.front();
    }
    const Cell played = *game.lastMove();
    const auto pair = std::ranges::find_if(pairs, [&](const CellPair& candidate) {
        return candidate.first == played || candidate.second == played;
    });
    assert(pair != pairs.end());
    return (pair->first == played ? pair->second : pair->first).column;
}

Proof Proof::followedTo(const Game& game) const {
    Proof rest{game, winner, {}, {answerTo(game)}, pairs};
    const Game answered = rest.afterLine();
    std::erase_if(rest.pairs, [&](const CellPair& pair) {
        return answered.isOver() || answered.board().at(pair.first) != '.';
    });
    return rest;
}

std::optional<Four> Proof::sureFour() const {
    const Board board = afterLine().board();
    const auto goesToWinner = [&](Cell cell) {
        return board.at(cell) == discOf(winner) ||
               std::ranges::count(pairs, CellPair(below(cell), cell)) > 0;
    };
    std::optional<Four> best;
    for (const CellPair& pair : pairs) {
        for (const Four& four : openFoursThrough(board, pair.second, winner)) {
            if (std::ranges::all_of(four, goesToWinner) &&
                (!best || discsIn(board, four, winner) > discsIn(board, *best, winner))) {
                best = four;
            }
        }
    }
    return best;
}

Game Proof::playedOut() const {
    Game game = afterLine();
    while (!game.isOver()) {
        game.play(game.turn() == winner ? answerTo(game) : stubbornMove(game));
    }
    return game;
}

int Proof::effort() const {
    const auto across = std::ranges::count_if(
        pairs, [](const CellPair& pair) { return pair.first.column != pair.second.column; });
    constexpr int forFollowing = 7;
    return static_cast<int>(2 * lead.size() + line.size()) +
           (pairs.empty() ? 0 : forFollowing + static_cast<int>(across));
}

Four Proof::winningFour() const {
    return sureFour().value_or(endingOf(playedOut()).four);
}

std::optional<Countdown> countdownOf(const Proof& proof) {
    const Board board = proof.afterLine().board();
    const auto isPaired = [&](Cell cell) {
        return std::ranges::any_of(proof.pairs, [&](const CellPair& pair) {
            return pair.first == cell || pair.second == cell;
        });
    };
    Countdown countdown;
    for (int column = 1; column <= board.size().columns(); ++column) {
        for (Cell cell = landingCell(board, column); cell.row <= board.size().rows(); ++cell.row) {
            if (std::ranges::count(proof.pairs, CellPair(cell, above(cell))) > 0 &&
                isThreat(board, above(cell), proof.winner)) {
                countdown.threats.push_back(above(cell));
                break;
            }
            if (!isPaired(cell) || isThreat(board, above(cell), proof.winner)) {
                return std::nullopt;
            }
            ++countdown.freeCells;
        }
    }
    const bool counts =
        !countdown.threats.empty() && countdown.freeCells > 0 && countdown.freeCells % 2 == 0;
    return counts ? std::optional(countdown) : std::nullopt;
}

std::optional<Proof> directProof(const Game& game, Side winner, std::optional<int> discs) {
    assert(!game.isOver());
    return LineSearch(game, winner, discs).run();
}

}  // namespace connect4
