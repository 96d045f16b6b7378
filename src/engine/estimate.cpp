// Monte Carlo tree search, after Kocsis and Szepesvari's UCT: trial games are played out with
// random safe moves, and more and more of them start with the moves that have done well so far.

#include "engine/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "engine/dice.hpp"
#include "proof/following.hpp"

namespace connect4 {
namespace {

class MonteCarloTree {
public:
    MonteCarloTree(const BitRules& rules, const BitPosition& root) : rules_(rules), root_(root) {}

    /// Returns the score, in thousandths, of the player who has just moved.
    int run(int trials, const std::stop_token& stop) {
        for (int trial = 0; trial < trials && (trial == 0 || !stop.stop_requested()); ++trial) {
            visit(0, root_);
        }
        return 500 * nodes_.front().points / nodes_.front().visits;
    }

private:
    using Cells = search::Bits<search::WideGeometry>;

    struct Node {
        int visits = 0;
        /// For the player who has just moved: 2 for each win, 1 for each draw.
        int points = 0;
        /// The index of the first child, or 0 until the node is expanded. Each safe move has one.
        std::size_t firstChild = 0;
    };

    /// The points of the player to move, if the game is as good as over.
    std::optional<int> pointsIfSettled(const BitPosition& position) const {
        const ScoreRange range = rules_.boundsWithoutSearch(position);
        return range.isExact() ? std::optional(1 + std::clamp(range.lowest, -1, 1)) : std::nullopt;
    }

    BitPosition afterMove(const BitPosition& position, std::size_t index) const {
        Cells moves = position.moves;
        for (; index > 0; --index) {
            moves = search::withoutLowestCell(moves);
        }
        return rules_.after(position, search::lowestCell(moves));
    }

    int playOut(const BitPosition& position) {
        if (const std::optional<int> points = pointsIfSettled(position)) {
            return *points;
        }
        const auto move = static_cast<std::size_t>(dice_.below(search::countCells(position.moves)));
        return 2 - playOut(afterMove(position, move));
    }

    /// Picks a child by UCT, but with a root in place of the logarithm, whose result may differ
    /// from one machine to another.
    std::size_t mostPromising(const Node& parent, std::size_t count) const {
        const double exploration = 0.5 * std::sqrt(std::sqrt(parent.visits));
        const auto children = std::span(nodes_).subspan(parent.firstChild, count);
        const auto best = std::ranges::max_element(children, {}, [&](const Node& child) {
            return child.visits == 0
                       ? 1e9
                       : 1.0 * child.points / child.visits + exploration / std::sqrt(child.visits);
        });
        return static_cast<std::size_t>(best - children.begin());
    }

    /// Plays one trial game through this node. Returns the points of the player to move.
    int visit(std::size_t node, const BitPosition& position) {
        int points = 0;
        if (nodes_[node].visits == 0 || pointsIfSettled(position)) {
            points = playOut(position);
        } else {
            const auto count = static_cast<std::size_t>(search::countCells(position.moves));
            if (nodes_[node].firstChild == 0) {
                nodes_[node].firstChild = nodes_.size();
                nodes_.resize(nodes_.size() + count);
            }
            const std::size_t move = mostPromising(nodes_[node], count);
            points = 2 - visit(nodes_[node].firstChild + move, afterMove(position, move));
        }
        ++nodes_[node].visits;
        nodes_[node].points += 2 - points;
        return points;
    }

    const BitRules& rules_;
    BitPosition root_;
    std::vector<Node> nodes_{1};
    Dice dice_{0};
};

}  // namespace

std::vector<int> estimateColumns(const Game& game, const std::stop_token& stop) {
    constexpr int trialsPerColumn = 6000;
    const BitRules rules(game.size());
    std::vector<int> shares;
    for (int column = 1; column <= game.size().columns(); ++column) {
        if (!game.canPlay(column) || game.after(column).winner()) {
            shares.push_back(game.canPlay(column) ? 1000 : 0);
        } else {
            shares.push_back(MonteCarloTree(rules, rules.positionAfter(game.after(column).moves()))
                                 .run(trialsPerColumn, stop));
        }
    }
    return shares;
}

}  // namespace connect4
