#pragma once

#include <stdexcept>

namespace connect4 {

/// The callback to give Json::parse() if outside text will be copied, compared or printed. Those
/// all recurse, so deep nesting would overflow the stack.
inline constexpr auto limitDepth = [](int depth, auto /*event*/, auto& /*value*/) {
    if (constexpr int deepest = 32; depth > deepest) {
        throw std::invalid_argument("the JSON is nested over 32 deep");
    }
    return true;
};

}  // namespace connect4
