#pragma once

// The history and countermove heuristics: a bonus for moves that lately caused a cutoff in similar
// positions. Neighbouring lines then get the same replies, and so transpose. It changes no score.

#include <array>
#include <cstddef>
#include <cstdint>

#include "solver/position.hpp"

namespace connect4::search {

template <class Geometry>
class History {
    using Set = Bits<Geometry>;
    static constexpr std::size_t bits = 8 * sizeof(Set);
    /// A bonus for each cell.
    using Row = std::array<std::int8_t, bits>;

public:
    /// The bonuses from positions with the same threats, and from those with the same last move.
    class Bonuses {
    public:
        Bonuses(Row& byThreats, Row& byLastMove) : byThreats_(byThreats), byLastMove_(byLastMove) {}

        int of(int bit) const { return byThreats_[index(bit)] + byLastMove_[index(bit)]; }

        /// Records that the move `refutation` caused a cutoff, after the moves `failures` did not.
        void learn(Set refutation, Set failures) const {
            moveHalfway(lowestIndex(refutation), 60, 35);
            for (; failures != 0; failures = withoutLowestCell(failures)) {
                moveHalfway(lowestIndex(failures), -70, -45);
            }
        }

    private:
        void moveHalfway(int bit, int threatsBonus, int lastMoveBonus) const {
            const auto update = [](std::int8_t& bonus, int goal) {
                bonus = static_cast<std::int8_t>((bonus + goal) >> 1);
            };
            update(byThreats_[index(bit)], threatsBonus);
            update(byLastMove_[index(bit)], lastMoveBonus);
        }

        Row& byThreats_;
        Row& byLastMove_;
    };

    Bonuses bonusesFor(const Position<Geometry>& position, int lastBit) {
        const std::size_t side = index(position.discs % 2);
        const std::uint64_t hash = folded(position.myThreats) * 0x9E3779B97F4A7C15 +
                                   folded(position.theirThreats) * 0xD1B54A32D192ED03;
        return {byThreats_[side][hash >> (64 - hashBits)], byLastMove_[side][index(lastBit)]};
    }

private:
    static constexpr int hashBits = 10;

    static std::size_t index(int number) { return static_cast<unsigned>(number); }
    static std::uint64_t folded(Set set) {
        return static_cast<std::uint64_t>(set ^ (set >> 29) ^ (set >> (bits / 2)));
    }

    alignas(64) std::array<std::array<Row, std::size_t{1} << hashBits>, 2> byThreats_{};
    std::array<std::array<Row, bits>, 2> byLastMove_{};
};

}  // namespace connect4::search
