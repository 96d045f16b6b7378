#pragma once

#include <algorithm>
#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "players/invitation.hpp"

namespace connect4::app::web {

/// An invitation's code, for every way in. After a wrong one, none is looked at for a while, which
/// grows with each. Any thread may use it.
class CodeLock {
public:
    using Clock = std::chrono::steady_clock;

    explicit CodeLock(std::string code) : code_(std::move(code)) {}

    /// Whether it is the code; nothing if it is too soon to look.
    std::optional<bool> tryCode(std::string_view given) {
        constexpr std::chrono::milliseconds penaltyStep(100);
        constexpr std::chrono::milliseconds longestPenalty(2000);
        const std::scoped_lock lock(mutex_);
        if (Clock::now() < nextTry_) {
            return std::nullopt;
        }
        const bool fits = isSameCode(given, code_);
        if (!fits) {
            penalty_ = std::min(penalty_ + penaltyStep, longestPenalty);
            nextTry_ = Clock::now() + penalty_;
        }
        return fits;
    }

    Clock::time_point nextTry() const {
        const std::scoped_lock lock(mutex_);
        return nextTry_;
    }

private:
    std::string code_;
    mutable std::mutex mutex_;
    std::chrono::milliseconds penalty_{};
    Clock::time_point nextTry_;
};

}  // namespace connect4::app::web
