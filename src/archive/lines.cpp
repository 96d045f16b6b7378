#include "archive/lines.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace connect4 {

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
    // Without a limit, a file of comments that each cause a look ahead would take quadratic time.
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

bool startsWithIgnoringCase(std::string_view text, std::string_view lowerCasePrefix) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::mismatch(text, lowerCasePrefix, {}, lower).in2 == lowerCasePrefix.end();
}

}  // namespace connect4
