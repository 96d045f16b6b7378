#pragma once

// All that we need from Unicode's tables. utf8proc.cpp and iconv.cpp answer it, or in a browser
// app/site/characters.cpp.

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

/// The same, and removes it.
inline CodePoint takeCodePoint(std::string_view& text) {
    const auto byte = static_cast<unsigned char>(text.front());
    const CodePoint point = byte < 0x80 ? CodePoint{byte, text.substr(0, 1)} : firstCodePoint(text);
    text.remove_prefix(point.bytes.size());
    return point;
}

void appendCodePoint(std::string& text, std::int32_t value);

/// Removes the whole characters from the start of `bytes`, which are in an encoding such as
/// "UTF-16LE", and returns them as UTF-8.
std::string takeAsUtf8(std::string& bytes, const std::string& encoding);

enum class Category { Space, SpacingMark, NonspacingMark, Other };

/// These two take a valid code point.
Category categoryOf(std::int32_t value);
int columnsOf(std::int32_t value);

/// NFC, NFD, and NFKC with case folded and what is invisible left out.
enum class Form { Composed, Decomposed, Folded };

/// These two take valid UTF-8.
std::string normalized(std::string_view text, Form form);
std::vector<std::string_view> graphemesOf(std::string_view text);

}  // namespace connect4
