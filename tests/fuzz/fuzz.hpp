#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "text/unicode.hpp"

namespace connect4::test {

/// Each fuzz target defines this. Any exception that leaves it is a finding.
void checkInput(std::string_view input);

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

inline void requireSafeToShow(std::string_view text) {
    require(isValidUtf8(text) && !hasControlCharacters(text));
}

}  // namespace connect4::test
