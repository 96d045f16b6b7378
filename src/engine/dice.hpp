#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace connect4 {

/// Random numbers that are the same on every machine, which the standard's distributions are not.
class Dice {
public:
    /// Each `occasion` gets a sequence of its own from one seed.
    explicit Dice(std::uint64_t seed, const std::vector<int>& occasion = {}) : engine_(seed) {
        for (const int part : occasion) {
            engine_.seed(engine_() + static_cast<std::uint64_t>(part));
        }
    }

    std::uint64_t next() { return engine_(); }

    /// A number from 0 to `bound` - 1.
    int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

private:
    std::mt19937_64 engine_;
};

}  // namespace connect4
