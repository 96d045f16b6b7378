#include "text/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "text/characters.hpp"

namespace connect4 {
namespace {

using namespace std::string_view_literals;

struct Mark {
    std::string_view bytes;
    std::string_view encoding;
};

// The mark of UTF-16LE is the start of that of UTF-32LE, so it comes later.
constexpr std::array<Mark, 4> marks{{{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                     {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                     {"\xFF\xFE"sv, "UTF-16LE"},
                                     {"\xFE\xFF"sv, "UTF-16BE"}}};

/// The byte-order mark that `bytes` start with, or an empty one.
Mark markOf(std::string_view bytes) {
    const auto found = std::ranges::find_if(
        marks, [&](const Mark& mark) { return bytes.starts_with(mark.bytes); });
    return found == marks.end() ? Mark() : *found;
}

}  // namespace

std::string declaredEncoding(std::string_view bytes) {
    return std::string(markOf(bytes).encoding);
}

std::string TextDecoder::decode(std::string_view bytes) {
    undecoded_ += bytes;
    if (!encoding_) {
        const auto mayBeIncomplete = [&](const Mark& mark) {
            return mark.bytes.starts_with(undecoded_);
        };
        if (std::ranges::any_of(marks, mayBeIncomplete)) {
            return "";
        }
        const Mark mark = markOf(undecoded_);
        encoding_ = mark.encoding;
        undecoded_.erase(0, mark.bytes.size());
    }
    return encoding_->empty() ? std::exchange(undecoded_, "") : takeAsUtf8(undecoded_, *encoding_);
}

std::string decodeText(std::string bytes) {
    return declaredEncoding(bytes).empty() ? std::move(bytes) : TextDecoder().decode(bytes);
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
