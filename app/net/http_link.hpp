#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "room/link.hpp"

namespace connect4::app {

/// How long after losing its room a link reports LongLost, and then Failed. Only tests change it.
struct LinkPatience {
    std::chrono::milliseconds untilClaim = room::absenceUntilClaim;
    std::chrono::milliseconds untilGivingUp = std::chrono::minutes(10);
};

/// Returns a link with threads of its own, which call `wake` for each arrival. Throws
/// std::runtime_error.
std::unique_ptr<room::Link> httpLink(const Invitation& invitation, const std::string& token,
                                     std::function<void()> wake, const LinkPatience& patience = {});

}  // namespace connect4::app
