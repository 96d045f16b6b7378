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

}  // namespace

std::string declaredEncoding(std::string_view bytes) {
    const auto found = std::ranges::find_if(
        marks, [&](const Mark& mark) { return bytes.starts_with(mark.bytes); });
    return found == marks.end() ? "" : std::string(found->encoding);
}

std::string TextDecoder::decode(std::string_view bytes) {
    undecoded_ += bytes;
    const auto mayBeUnfinished = [&](const Mark& mark) {
        return mark.bytes.starts_with(undecoded_);
    };
    if (!encoding_ && std::ranges::any_of(marks, mayBeUnfinished)) {
        return "";
    }
    const bool isAtStart = !encoding_;
    encoding_ = isAtStart ? declaredEncoding(undecoded_) : *encoding_;
    if (encoding_->empty()) {
        return std::exchange(undecoded_, "");
    }
    undecoded_.erase(
        0, isAtStart ? std::ranges::find(marks, *encoding_, &Mark::encoding)->bytes.size() : 0);
    return takeAsUtf8(undecoded_, *encoding_);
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
