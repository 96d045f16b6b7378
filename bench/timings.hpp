#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

namespace connect4 {

class Timings {
public:
    template <class Action>
    void time(Action action) {
        const auto start = std::chrono::steady_clock::now();
        action();
        milliseconds_.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }

    std::string summary() {
        std::ranges::sort(milliseconds_);
        return fmt::format("median {:.2f} ms, worst {:.1f} ms, of {}",
                           milliseconds_.at(milliseconds_.size() / 2), milliseconds_.back(),
                           milliseconds_.size());
    }

private:
    std::vector<double> milliseconds_;
};

}  // namespace connect4
