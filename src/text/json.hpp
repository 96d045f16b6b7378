#pragma once

#include <stdexcept>
#include <string>

namespace connect4 {

/// The callback to give Json::parse() if outside text will be copied, compared or printed. Those
/// all recurse, so deep nesting would overflow the stack.
inline auto limitDepthTo(int deepest) {
    return [deepest](int depth, auto /*event*/, auto& /*value*/) {
        if (depth > deepest) {
            throw std::invalid_argument("the JSON is nested over " + std::to_string(deepest) +
                                        " deep");
        }
        return true;
    };
}

}  // namespace connect4
