#include "archive/lines.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace connect4 {
namespace {

/// Removes `word`, and any spaces after it, from the end of `text` if it is there.
bool dropLastWord(std::string_view& text, std::string_view word) {
    text = trim(text);
    if (text.size() < word.size() ||
        !startsWithIgnoringCase(text.substr(text.size() - word.size()), word)) {
        return false;
    }
    text.remove_suffix(word.size());
    return true;
}

}  // namespace

std::optional<Line> LineCursor::next() {
    while (!rest_.empty()) {
        const std::string_view raw = rest_.substr(0, findLineEnd(rest_));
        rest_.remove_prefix(raw.size());
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
        ++number_;
        std::string_view text = trim(raw);
        while (text.starts_with(byteOrderMark)) {
            text = trim(text.substr(byteOrderMark.size()));
        }
        if (!text.empty()) {
            return Line{raw, text, number_};
        }
    }
    return std::nullopt;
}

std::string_view LineCursor::peek() const {
    // Bounded, or a file of comments that each call for a look ahead would take quadratic time.
    constexpr int maxComments = 20;
    LineCursor ahead = *this;
    for (int skipped = 0; skipped <= maxComments; ++skipped) {
        const std::optional<Line> line = ahead.next();
        if (!line || !line->isComment()) {
            return line ? line->text : "";
        }
    }
    return "";
}

void LineCursor::putBack(std::string_view tail) {
    rest_ = {tail.begin(), rest_.end()};
    --number_;
}

std::optional<Header> headerEnding(std::string_view text) {
    std::string_view before = text;
    while (!before.empty() && before.back() >= '0' && before.back() <= '9') {
        before.remove_suffix(1);
    }
    const std::string_view version = text.substr(before.size());
    if (version.empty() || !(before.ends_with('v') || before.ends_with('V'))) {
        return std::nullopt;
    }
    before.remove_suffix(1);
    if (!dropLastWord(before, "game") || !dropLastWord(before, "connect4")) {
        return std::nullopt;
    }
    return Header{{before.end(), text.end()}, version};
}

bool isHeader(std::string_view text) {
    const std::optional<Header> header = headerEnding(text);
    return header && header->text.size() == text.size();
}

bool startsWithIgnoringCase(std::string_view text, std::string_view lowerCasePrefix) {
    return std::ranges::equal(text.substr(0, lowerCasePrefix.size()), lowerCasePrefix, {},
                              [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
}

}  // namespace connect4
