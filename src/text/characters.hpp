#pragma once

// All that we need from Unicode's tables. characters.cpp implements it with utf8proc and iconv, and
// app/site/characters.cpp with what a browser has.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

/// One step through UTF-8 text: a code point, or one byte that belongs to none.
struct CodePoint {
    static constexpr std::int32_t invalid = -1;

    std::int32_t value = invalid;
    std::string_view bytes;

    bool isValid() const { return value != invalid; }
};

/// `text` must not be empty.
CodePoint firstCodePoint(std::string_view text);

/// Removes the first code point from `text`, which must not be empty, and returns it.
inline CodePoint takeCodePoint(std::string_view& text) {
    const auto byte = static_cast<unsigned char>(text.front());
    const CodePoint point =
        byte < 0x80 ? CodePoint{byte, {&text.front(), 1}} : firstCodePoint(text);
    text.remove_prefix(point.bytes.size());
    return point;
}

void appendCodePoint(std::string& text, std::int32_t value);

/// Removes the whole characters from the start of `bytes`, which are in an encoding such as
/// "UTF-16LE", and returns them as UTF-8.
std::string takeAsUtf8(std::string& bytes, const std::string& encoding);

enum class Category { Space, SpacingMark, NonspacingMark, Other };

/// Both functions need a valid code point. The columns are those of a terminal.
Category categoryOf(std::int32_t value);
int columnsOf(std::int32_t value);

/// NFC, NFD, and NFKC with case folded and what is invisible left out.
enum class Form { Composed, Decomposed, Folded };

/// Both functions need valid UTF-8.
std::string normalized(std::string_view text, Form form);
std::vector<std::string_view> graphemesOf(std::string_view text);

}  // namespace connect4
