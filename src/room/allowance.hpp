#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>

#include "room/table.hpp"

namespace connect4::room {

/// A rate limit for each address or token: `burst` times at once, and after that once in each
/// `interval`.
class Allowance {
public:
    Allowance(int burst, Time::duration interval) : burst_(burst), interval_(interval) {}

    bool isLeftFor(const std::string& who, Time now) const {
        const auto found = fullAgain_.find(who);
        return found == fullAgain_.end() || found->second <= now + (burst_ - 1) * interval_;
    }

    /// Returns false, and spends nothing, if `who` has reached the limit.
    bool spend(const std::string& who, Time now) {
        if (now >= nextSweep_) {
            nextSweep_ = now + std::chrono::seconds(1);
            std::erase_if(fullAgain_, [&](const auto& entry) { return entry.second <= now; });
        }
        const bool isLeft = isLeftFor(who, now);
        if (isLeft) {
            fullAgain_[who] = std::max(fullAgain_[who], now) + interval_;
        }
        return isLeft;
    }

private:
    int burst_;
    Time::duration interval_;
    /// When each sender has their whole burst again. They are then forgotten, to bound the memory.
    std::unordered_map<std::string, Time> fullAgain_;
    Time nextSweep_;
};

}  // namespace connect4::room
