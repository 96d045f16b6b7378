#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>

#include "room/table.hpp"

namespace connect4::room {

/// Limits how often each address or token does something: `burst` times at once, and after that
/// once in each `interval`.
class Allowance {
public:
    Allowance(int burst, Time::duration interval) : burst_(burst), interval_(interval) {}

    bool isLeftFor(const std::string& who, Time now) const {
        const auto found = restored_.find(who);
        return found == restored_.end() || found->second <= now + (burst_ - 1) * interval_;
    }

    /// Returns false, and spends nothing, if there is none left.
    bool spend(const std::string& who, Time now) {
        const bool isLeft = isLeftFor(who, now);
        if (isLeft) {
            restored_[who] = std::max(restored_[who], now) + interval_;
        }
        return isLeft;
    }

    void forgetRestored(Time now) {
        std::erase_if(restored_, [&](const auto& entry) { return entry.second <= now; });
    }

private:
    int burst_;
    Time::duration interval_;
    /// When each has its whole burst again.
    std::unordered_map<std::string, Time> restored_;
};

}  // namespace connect4::room
