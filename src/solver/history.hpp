#pragma once

// What the search learns as it goes: which cell refuted the like of this position a moment ago.
// Neighbouring lines then get the same answers, and so meet in the table. It changes no score.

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
    /// What is remembered of positions with the same threats, and with the same last move.
    class Memory {
    public:
        Memory(Row& byThreats, Row& byLastMove) : byThreats_(byThreats), byLastMove_(byLastMove) {}

        int bonusOf(int bit) const { return byThreats_[index(bit)] + byLastMove_[index(bit)]; }

        /// The move to the cell `refutation` worked, after those to `failures` had not.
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

    Memory recall(const Position<Geometry>& position, int lastBit) {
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
