#pragma once

#include <utf8proc.h>

#include <array>
#include <string>
#include <string_view>

namespace connect4 {

/// One step through UTF-8 text: a code point, or one byte that belongs to none.
struct CodePoint {
    static constexpr utf8proc_int32_t invalid = -1;

    utf8proc_int32_t value = invalid;
    std::string_view bytes;

    bool isValid() const { return value != invalid; }
};

/// Removes the first code point from `text`, which must not be empty.
inline CodePoint takeCodePoint(std::string_view& text) {
    CodePoint point{static_cast<unsigned char>(text.front()), {}};
    const utf8proc_ssize_t length =
        point.value < 0x80
            ? 1
            : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                               static_cast<utf8proc_ssize_t>(text.size()), &point.value);
    point.bytes = text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
    text.remove_prefix(point.bytes.size());
    return point;
}

inline void appendCodePoint(std::string& text, utf8proc_int32_t value) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(value, bytes.data()));
}

}  // namespace connect4
