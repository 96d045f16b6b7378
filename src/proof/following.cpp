#include "proof/following.hpp"

#include <functional>
#include <numeric>
#include <set>

namespace connect4 {
namespace {

using search::lowestCell;
using search::withoutLowestCell;
using Set = BitRules::Set;

class PairingSearch {
public:
    PairingSearch(const BitRules& rules, const BitPosition& position)
        : rules_(rules), position_(position), bases_(rules.playableCells(position.occupied)) {}

    /// Tries the pairings with the fewest pairs across columns first, as those are easiest to
    /// learn.
    std::optional<std::vector<CellPair>> find() {
        for (maxAcross_ = 0; maxAcross_ <= mostPairsAcross; ++maxAcross_) {
            if (pairUp(bases_, 0)) {
                return reachedPairs();
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t mostPairsAcross = 3;
    /// A pairing that takes longer to play out than this counts as unproven.
    static constexpr std::size_t maxPositions = 30'000;

    /// The cells that the follower gets if a column is paired within itself from `lowest` up. The
    /// result is nothing if that leaves the top cell unpaired, unless the follower has four before
    /// it is reached.
    std::optional<Set> upperCellsFrom(Set lowest) const {
        Set upper = 0;
        for (; (lowest & rules_.board) != 0; lowest <<= 2) {
            if ((lowest << 1 & rules_.board) == 0) {
                const bool endsBelow = search::hasFour(rules_.geometry, position_.theirs() | upper);
                return endsBelow ? std::optional(upper) : std::nullopt;
            }
            upper |= lowest << 1;
        }
        return upper;
    }

    /// Tries each way to pair the columns whose lowest free cells are `bases`.
    bool pairUp(Set bases, Set upper) {
        if (bases == 0) {
            return across_.size() == maxAcross_ && playOut(upper);
        }
        const Set first = lowestCell(bases);
        if (const auto own = upperCellsFrom(first); own && pairUp(bases ^ first, upper | *own)) {
            return true;
        }
        const std::size_t before = across_.size();
        for (Set rest = bases ^ first; rest != 0; rest = withoutLowestCell(rest)) {
            Set left = first;
            Set right = lowestCell(rest);
            const Set others = bases ^ left ^ right;
            while (across_.size() < maxAcross_ && ((left | right) & ~rules_.board) == 0) {
                across_.push_back(left | right);
                const auto overLeft = upperCellsFrom(left <<= 1);
                const auto overRight = upperCellsFrom(right <<= 1);
                if (overLeft && overRight && pairUp(others, upper | *overLeft | *overRight)) {
                    return true;
                }
            }
            across_.resize(before);
        }
        return false;
    }

    bool playOut(Set upper) {
        upper_ = upper;
        seen_.clear();
        reached_ = 0;
        const Set best = std::accumulate(across_.begin(), across_.end(), upper, std::bit_or<>());
        return search::hasFour(rules_.geometry, position_.theirs() | best) &&
               holds(position_.mine, position_.theirs());
    }

    /// The other cell of the pair, or the empty set if `cell` is in no pair.
    Set partnerOf(Set cell) const {
        for (const Set pair : across_) {
            if ((pair & cell) != 0) {
                return pair ^ cell;
            }
        }
        return (cell << 1) & upper_;
    }

    /// Whether the follower wins from here, with the leader to move.
    bool holds(Set leader, Set follower) {
        const Set occupied = leader | follower;
        const Set playable = rules_.playableCells(occupied);
        if (playable == 0 || (rules_.threatsOf(leader, occupied) & playable) != 0) {
            return false;
        }
        if (!seen_.insert(leader).second) {
            return true;  // The leader's cells fix the follower's, and a failure ends the search.
        }
        reached_ |= playable;
        const Set threats = rules_.threatsOf(follower, occupied);
        for (Set rest = playable; rest != 0; rest = withoutLowestCell(rest)) {
            const Set move = lowestCell(rest);
            if ((threats & rules_.playableCells(occupied | move)) != 0) {
                continue;
            }
            const Set answer = partnerOf(move);
            if (answer == 0 || seen_.size() > maxPositions ||
                !holds(leader | move, follower | answer)) {
                return false;
            }
        }
        return true;
    }

    std::vector<CellPair> reachedPairs() const {
        const auto cellOf = [](Set cell) {
            const int bit = search::lowestIndex(cell);
            constexpr int stride = search::WideGeometry::stride();
            return Cell{bit / stride + 1, bit % stride + 1};
        };
        std::vector<CellPair> pairs;
        for (Set rest = reached_; rest != 0; rest = withoutLowestCell(rest)) {
            if (const Set partner = partnerOf(lowestCell(rest)); partner > lowestCell(rest)) {
                pairs.emplace_back(cellOf(rest), cellOf(partner));
            }
        }
        return pairs;
    }

    const BitRules& rules_;
    const BitPosition& position_;
    Set bases_;
    /// The upper cells of the pairs within a column.
    Set upper_ = 0;
    std::vector<Set> across_;
    std::size_t maxAcross_ = 0;
    std::set<Set> seen_;
    /// The cells that the leader could play in some position that was played out.
    Set reached_ = 0;
};

}  // namespace

std::optional<std::vector<CellPair>> winningPairs(const BitRules& rules,
                                                  const BitPosition& position) {
    return PairingSearch(rules, position).find();
}

}  // namespace connect4
