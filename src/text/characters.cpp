#include "text/characters.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <new>
#include <system_error>

namespace connect4 {

CodePoint firstCodePoint(std::string_view text) {
    CodePoint point;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                         static_cast<utf8proc_ssize_t>(text.size()), &point.value);
    point.bytes = text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
    return point;
}

void appendCodePoint(std::string& text, std::int32_t value) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(value, bytes.data()));
}

std::string takeAsUtf8(std::string& bytes, const std::string& encoding) {
    const std::size_t unit = encoding.starts_with("UTF-16") ? 2 : 4;
    std::string text(2 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(), "could not read " + encoding);
    }
    while (iconv(converter, &in, &unread, &out, &room) == std::size_t(-1) && errno == EILSEQ) {
        // An invalid code unit becomes an invalid byte of UTF-8, which is refused later.
        *out++ = '\xFF';
        --room;
        in += unit;
        unread -= unit;
    }
    iconv_close(converter);
    bytes.erase(0, bytes.size() - unread);
    text.resize(text.size() - room);
    return text;
}

Category categoryOf(std::int32_t value) {
    switch (utf8proc_category(value)) {
    case UTF8PROC_CATEGORY_ZS:
        return Category::Space;
    case UTF8PROC_CATEGORY_MC:
        return Category::SpacingMark;
    case UTF8PROC_CATEGORY_MN:
        return Category::NonspacingMark;
    default:
        return Category::Other;
    }
}

int columnsOf(std::int32_t value) {
    return utf8proc_charwidth(value);
}

std::string normalized(std::string_view text, Form form) {
    int options =
        UTF8PROC_STABLE | (form == Form::Decomposed ? UTF8PROC_DECOMPOSE : UTF8PROC_COMPOSE);
    options |= form == Form::Folded ? UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE : 0;
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                     static_cast<utf8proc_ssize_t>(text.size()), &result,
                     static_cast<utf8proc_option_t>(options));  // NOLINT(*EnumCastOutOfRange)
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, &std::free);
    if (length == UTF8PROC_ERROR_NOMEM) {
        throw std::bad_alloc();
    }
    return length < 0 ? std::string(text) : std::string(result, result + length);
}

std::vector<std::string_view> graphemesOf(std::string_view text) {
    std::vector<std::string_view> graphemes;
    utf8proc_int32_t state = 0;
    CodePoint previous;
    while (!text.empty()) {
        const CodePoint point = takeCodePoint(text);
        if (graphemes.empty() ||
            utf8proc_grapheme_break_stateful(previous.value, point.value, &state)) {
            graphemes.push_back(point.bytes);
        } else {
            graphemes.back() = {graphemes.back().begin(), point.bytes.end()};
        }
        previous = point;
    }
    return graphemes;
}

}  // namespace connect4
