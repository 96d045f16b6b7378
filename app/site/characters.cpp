// Implements text/characters.hpp with the C library and the browser, which has Unicode's tables.
// web/src/site/characters.ts is the other half.

#include "text/characters.hpp"

#include <emscripten/val.h>

#include <array>
#include <climits>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <utility>

namespace connect4 {
namespace {

using emscripten::val;

[[gnu::constructor]] void readBytesAsUtf8() {
    static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
}

val browser() {
    return val::module_property("characters");
}

std::string fromUtf32(std::string_view bytes, bool isBigEndian) {
    constexpr std::size_t unit = 4;
    std::string text;
    for (; bytes.size() >= unit; bytes.remove_prefix(unit)) {
        std::uint32_t value = 0;
        for (std::size_t place = 0; place < unit; ++place) {
            value = value << CHAR_BIT |
                    static_cast<unsigned char>(bytes[isBigEndian ? place : unit - 1 - place]);
        }
        const std::size_t before = text.size();
        appendCodePoint(text, static_cast<std::int32_t>(value));
        // A unit that is no character becomes a byte that is no UTF-8, and is refused as such.
        text += text.size() == before ? "\xFF" : "";
    }
    return text;
}

}  // namespace

CodePoint firstCodePoint(std::string_view text) {
    wchar_t value = 0;
    const int length = std::mbtowc(&value, text.data(), text.size());
    return {length < 0 ? CodePoint::invalid : value,
            text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1)};
}

void appendCodePoint(std::string& text, std::int32_t value) {
    std::array<char, MB_LEN_MAX> bytes{};
    const int length = std::wctomb(bytes.data(), value);
    text.append(bytes.data(), length > 0 ? static_cast<std::size_t>(length) : 0);
}

// The C library's iconv would add its tables of code pages to the download. A browser decodes
// UTF-16, but not UTF-32.
std::string takeAsUtf8(std::string& bytes, const std::string& encoding) {
    std::string whole = std::exchange(bytes, "");
    if (encoding.starts_with("UTF-32")) {
        return fromUtf32(whole, encoding.ends_with("BE"));
    }
    const val view(emscripten::typed_memory_view(whole.size(), whole.data()));
    return val::global("TextDecoder").new_(encoding).call<std::string>("decode", view);
}

Category categoryOf(std::int32_t value) {
    return static_cast<Category>(browser().call<int>("categoryOf", value));
}

int columnsOf(std::int32_t value) {
    const int columns = wcwidth(value);
    return columns < 0 ? 0 : columns;
}

std::string normalized(std::string_view text, Form form) {
    return browser().call<std::string>("normalized", std::string(text), static_cast<int>(form));
}

std::vector<std::string_view> graphemesOf(std::string_view text) {
    std::vector<std::string_view> graphemes;
    for (const std::size_t bytes : emscripten::vecFromJSArray<std::size_t>(
             browser().call<val>("graphemeBytes", std::string(text)))) {
        graphemes.push_back(text.substr(0, bytes));
        text.remove_prefix(bytes);
    }
    return graphemes;
}

}  // namespace connect4
