#pragma once

// Which key does which action.

#include <string>
#include <vector>

#include "screen/input.hpp"
#include "screen/view.hpp"

namespace connect4::app {

struct KeyHelp {
    std::string key;
    /// For the bar at the bottom. Empty to show the key only under `?`.
    std::string label;
    std::string explanation;
};

std::vector<KeyHelp> keysOf(const View& view);

/// One action or none. A layout adds clicks, and the keys that drop a disc.
std::vector<Action> actionsFor(const Input& input, const View& view);

}  // namespace connect4::app
