#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "text/unicode.hpp"

namespace connect4 {

/// Reads decimal digits, with spaces round them or not. Nothing for a sign, a fraction, any other
/// character, or a value that `Number` can't hold.
template <class Number = int>
std::optional<Number> parseWholeNumber(std::string_view text) {
    const std::string digits = lowerAscii(trim(text));
    const char* const end = digits.data() + digits.size();
    Number number{};
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    if (error != std::errc() || stop != end || digits.starts_with('-')) {
        return std::nullopt;
    }
    return number;
}

}  // namespace connect4
