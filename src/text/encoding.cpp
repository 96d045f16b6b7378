#include "text/encoding.hpp"

#include <fmt/format.h>

#include <charconv>

#include "text/characters.hpp"

namespace connect4 {

std::optional<std::endian> utf16ByteOrder(std::string_view bytes) {
    const auto asciiAt = [&](std::size_t low, std::size_t high) {
        return bytes.size() >= 4 && bytes[low] != 0 && bytes[low + 2] != 0 && bytes[high] == 0 &&
               bytes[high + 2] == 0;
    };
    if (bytes.starts_with("\xFF\xFE") || asciiAt(0, 1)) {
        return std::endian::little;
    }
    if (bytes.starts_with("\xFE\xFF") || asciiAt(1, 0)) {
        return std::endian::big;
    }
    return std::nullopt;
}

std::string fromUtf16(std::string_view bytes, std::endian order) {
    constexpr int replacement = 0xFFFD;
    const std::size_t units = bytes.size() / 2;
    const auto unit = [&](std::size_t index) {
        const auto first = static_cast<unsigned char>(bytes[2 * index]);
        const auto second = static_cast<unsigned char>(bytes[2 * index + 1]);
        return order == std::endian::little ? first | (second << 8) : (first << 8) | second;
    };
    std::string text;
    text.reserve(units);
    for (std::size_t i = units > 0 && unit(0) == 0xFEFF ? 1 : 0; i < units; ++i) {
        const int value = unit(i);
        if ((value & 0xFC00) == 0xD800 && i + 1 < units && (unit(i + 1) & 0xFC00) == 0xDC00) {
            appendCodePoint(text, 0x10000 + ((value & 0x3FF) << 10) + (unit(++i) & 0x3FF));
        } else {
            appendCodePoint(text, (value & 0xF800) == 0xD800 ? replacement : value);
        }
    }
    if (bytes.size() % 2 != 0) {
        appendCodePoint(text, replacement);
    }
    return text;
}

std::size_t wholeUtf16Length(std::string_view bytes, std::endian order) {
    const std::size_t even = bytes.size() / 2 * 2;
    const bool endsInHalfAPair =
        even > 0 &&
        (static_cast<unsigned char>(bytes[even - (order == std::endian::little ? 1 : 2)]) &
         0xFCU) == 0xD8;
    return even - (endsInHalfAPair ? 2 : 0);
}

std::string fromWindows1252(std::string_view bytes) {
    // Bytes 80 to 9F; the rest equal their code points. The five unused ones stay control codes.
    constexpr std::u16string_view high = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    static_assert(high.size() == 32);
    std::string text;
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        appendCodePoint(text, byte >= 0x80 && byte < 0xA0 ? high[byte - 0x80U] : byte);
    }
    return text;
}

std::string percentEncoded(std::string_view bytes, std::string_view kept) {
    std::string text;
    for (const char c : bytes) {
        const bool isPlain = (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') ||
                             (c >= 'a' && c <= 'z') || kept.find(c) != std::string_view::npos;
        text += isPlain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return text;
}

std::string percentDecoded(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '%' && at + 2 < text.size()) {
            std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16);
            at += 2;
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

}  // namespace connect4
