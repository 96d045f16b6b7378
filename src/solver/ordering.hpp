#pragma once

// Move ordering: a weighted sum of features. It changes the node count, and never a position's
// score.

#include <array>
#include <cstdint>
#include <cstdlib>

#include "solver/ordering_weights.hpp"
#include "solver/position.hpp"

namespace connect4::search {

/// One bit for each of up to 64 horizontal and diagonal lines.
using LineSet = std::uint64_t;

/// The lines in which each player has at least one disc, and at least two.
struct LineCounts {
    LineSet myOne = 0;
    LineSet myTwo = 0;
    LineSet theirOne = 0;
    LineSet theirTwo = 0;

    /// As the opponent sees it after the mover plays a cell that is in `lines`.
    LineCounts after(LineSet lines) const {
        return {theirOne, theirTwo, myOne | lines, myTwo | (myOne & lines)};
    }
};

/// What a move is judged by. `Sets` may be a vector, with a move in each lane.
template <class Sets>
struct Move {
    Sets cell;
    Sets linesThrough;
    /// After the move: the mover's threats, the opponent's safe replies, and the fours that a
    /// pairing strategy would leave to the opponent.
    Sets threats;
    Sets replies;
    Sets opponentFours;
};

template <class Geometry>
class Ordering {
public:
    using Set = Bits<Geometry>;

    Ordering(const Rules<Geometry>& rules, const OrderingWeights& weights) : weights_(weights) {
        numberLines(rules.geometry);
        for (Set cells = rules.board; cells != 0; cells = withoutLowestCell(cells)) {
            const int bit = lowestIndex(cells);
            const int fromCentre =
                std::abs(2 * rules.columnOf(bit) + 1 - rules.geometry.columns()) / 2;
            for (std::size_t weightSet = 0; weightSet < weights.size(); ++weightSet) {
                const Weights& weight = weights[weightSet];
                cellScores_[weightSet][index(bit)] = static_cast<int>(
                    weight[feature::DistanceFromCentre] * fromCentre +
                    weight[feature::Row] * (bit % rules.geometry.stride()) +
                    weight[feature::OnUpperRow] * countCells(lowestCell(cells) & rules.upper));
            }
        }
    }

    static std::size_t weightSetFor(int cellsLeft, int beta) {
        return index(cellsLeft % 2 * 2 + (beta > 0 ? 1 : 0));
    }

    LineSet linesThrough(int bit) const { return linesThrough_[index(bit)]; }

    /// The part of a move's score that comes from yes-or-no features, for many moves at once. A
    /// negative score wraps round, and is right again when it is cut to an int.
    template <class Sets>
    Sets threatScore(const Rules<Geometry>& rules, std::size_t weightSet,
                     const Position<Geometry>& position, const Move<Sets>& facts) const {
        const auto& [move, through, threats, replies, opponentFours] = facts;
        const auto weigh = [&](feature::Feature which, Sets cells) {
            return cells != 0 ? Sets{} + static_cast<Set>(weights_[weightSet][which]) : Sets{};
        };
        const Sets playable = rules.playableCells(move | position.occupied);
        const Sets lowest =
            threats & ~playable & (rules.cellsUnder(threats | position.theirThreats) << 1);
        return weigh(feature::Forces, threats & playable) +
               weigh(feature::StacksThreats,
                     threats & (threats >> 1) & rules.cellsUnder(position.theirThreats)) +
               weigh(feature::SpoilsOwnThreat, (move << 1) & position.myThreats) +
               weigh(feature::NearsOwnThreat, (move << 2) & threats) +
               weigh(feature::LowestThreatIsLower, lowest & rules.lower) +
               weigh(feature::LowestThreatIsUpper, lowest & rules.upper) -
               weigh(feature::NoFourLeftToOpponent, opponentFours);
    }

    /// The part of a move's score that comes from counted features, for many moves at once.
    template <class Lanes, class Sets>
    Sets countScore(const Rules<Geometry>& rules, std::size_t weightSet,
                    const Position<Geometry>& position, const LineCounts& lines,
                    const Move<Sets>& facts) const {
        const auto& [move, through, threats, replies, opponentFours] = facts;
        const auto weigh = [&](feature::Feature which, Sets cells) {
            return Lanes::countTimes(cells, weights_[weightSet][which]);
        };
        const Sets playable = rules.playableCells(position.occupied | move);
        // A threat right over one of the opponent's is never reached.
        const Sets waiting = threats & ~playable & ~(position.theirThreats << 1);
        return weigh(feature::LinesStarted, through & ~(lines.myOne | lines.theirOne)) +
               weigh(feature::LinesExtended,
                     through & (lines.myOne & ~lines.myTwo & ~lines.theirOne)) +
               weigh(feature::SinglesBlocked,
                     through & (lines.theirOne & ~lines.theirTwo & ~lines.myOne)) +
               weigh(feature::PairsBlocked, through & (lines.theirTwo & ~lines.myOne)) +
               weigh(feature::LowerThreats, waiting & rules.lower) +
               weigh(feature::UpperThreats, waiting & rules.upper) +
               weigh(feature::SafeReplies, replies) +
               weigh(feature::OddColumns, playable & rules.upper) +
               weigh(feature::FoursLeftToOpponent, opponentFours);
    }

    /// The part of a move's score that comes from its cell alone.
    int cellScore(std::size_t weightSet, int bit) const {
        return cellScores_[weightSet][index(bit)];
    }

private:
    static std::size_t index(int number) { return static_cast<unsigned>(number); }

    /// Gives each line a bit, from the bottom up. A board with over 64 lines loses its highest.
    void numberLines(const Geometry& geometry) {
        LineSet line = 1;
        for (int row = 0; row < geometry.rows(); ++row) {
            for (int column = 0; column + 3 < geometry.columns(); ++column) {
                for (int slope = -1; slope <= 1; ++slope) {
                    if (row + 3 * slope >= 0 && row + 3 * slope < geometry.rows()) {
                        for (int i = 0; i < 4; ++i) {
                            linesThrough_[index((column + i) * geometry.stride() + row +
                                                i * slope)] |= line;
                        }
                        line <<= 1;
                    }
                }
            }
        }
    }

    static constexpr std::size_t bits = 8 * sizeof(Set);

    OrderingWeights weights_;
    std::array<LineSet, bits> linesThrough_{};
    std::array<std::array<int, bits>, std::tuple_size_v<OrderingWeights>> cellScores_{};
};

}  // namespace connect4::search
