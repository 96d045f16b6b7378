#pragma once

#include <optional>
#include <vector>

#include "remote/shared_game.hpp"

namespace connect4::remote {

/// How one state of a game became another.
struct Course {
    /// The state after each request.
    std::vector<SharedGame> steps;
    bool hasGuestsRequest = false;
};

/// The shortest course from `known` to `told`, in which the host does all that the rules let it do
/// alone, and the guest does nothing but `asked`, at most once. If there is none, it throws
/// std::invalid_argument with what the host has done wrong.
Course courseBetween(const SharedGame& known, const SharedGame& told,
                     const std::optional<Request>& asked, bool guestWasAway);

}  // namespace connect4::remote
